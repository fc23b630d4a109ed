/* The parts that run too often for Python: counting, the RTC and its interrupt.
 *
 * Cycles are a model: the Cortex-M4 manual's timings, plus a miss in the 4 KB cache for each line
 * of code fetched from flash. Data read from flash costs nothing extra.
 */
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <unicorn/unicorn.h>

enum { FLASH = 512 * 1024, LINE = 16, SETS = 64, WAYS = 4, MISS = 6, REFILL = 2, ENTRY = 24 };
enum { RTC = 0x40002400, RTC_VECTOR = 16 + 11, PER2 = 1 << 2, CMP0 = 1 << 8 };
enum { RETURN = 0x100, FRAME = 104 }; /* An unused address in the bootloader; a stacked FPU frame. */
#define CPU_HZ 120000000ull
#define RTC_HZ 16384ull

typedef struct {
    uint16_t size, cycles, watched;
} Block;

/* Mirrored by core.State. */
typedef struct {
    uint64_t cycles;
    uint32_t *gauge, peak, vectors, halt, request;
} State;

typedef struct {
    State state;
    uc_engine *uc;
    const uint8_t *flash;
    uint32_t (*access)(uint32_t address, uint32_t size, uint32_t value, int write);
    void (*watcher)(uint32_t address);
    uint64_t deadline, until, count, last_read, origin;
    uint32_t next, stopped, in_handler, polls, enabled, flags, compare, no_gauge;
    uc_context *saved;
    uint8_t resident[FLASH / LINE], victim[SETS];
    uint16_t lines[SETS][WAYS];
    Block blocks[FLASH / 2];
} Core;

typedef struct {
    Core *core;
    uint32_t base;
} Window;

static uint32_t reg(Core *c, int name) {
    uint32_t value = 0;
    uc_reg_read(c->uc, name, &value);
    return value;
}

static void decode(Core *c, Block *block, uint32_t address, uint32_t size) {
    int cycles = 0, after_load = 0;
    for (const uint16_t *at = (void *)(c->flash + address), *end = at + size / 2; at < end;) {
        uint16_t op = *at++, low = op >= 0xE800 ? *at++ : 0;
        int load = 0, cost = 1;
        if (op >= 0x4800 && op < 0xA000) { /* LDR, STR */
            load = op < 0x5000 || (op < 0x6000 ? op >= 0x5600 : op & 0x800);
        } else if ((op & 0xF600) == 0xB400) { /* PUSH, POP */
            cost += __builtin_popcount(op & 0x1FF);
        } else if ((op & 0xF000) == 0xC000) { /* LDM, STM */
            cost += __builtin_popcount(op & 0xFF);
        } else if ((op & 0xFE40) == 0xE800) { /* The same, wide */
            cost += __builtin_popcount(low);
        } else if ((op & 0xFE40) == 0xE840) { /* LDRD, STRD, TBB */
            cost = 3;
        } else if ((op & 0xFE00) == 0xF800) { /* LDR, STR, wide */
            load = op & 0x10;
        } else if ((op & 0xFFD0) == 0xFB90) { /* SDIV, UDIV: 2 to 12 */
            cost = 6;
        }
        cycles += cost + (load && !after_load); /* Neighbouring loads share a cycle. */
        after_load = load;
    }
    block->size = size, block->cycles = cycles;
}

static uint64_t cycle_of(Core *c, uint64_t count) {
    return c->origin + (count * CPU_HZ + RTC_HZ - 1) / RTC_HZ;
}

/* Brings the RTC up to now, and works out when the CPU must next be looked at. */
static void advance(Core *c) {
    uint64_t count = (c->state.cycles - c->origin) * RTC_HZ / CPU_HZ;
    if (count / 16 != c->count / 16) c->flags |= PER2;
    if (c->count < c->compare && c->compare <= count) c->flags |= CMP0;
    c->count = count;
    uint64_t next = (count / 16 + 1) * 16;
    if (c->compare > count && c->compare < next) next = c->compare;
    c->deadline = c->flags & c->enabled || c->state.request ? 0 : cycle_of(c, next);
    if (c->until < c->deadline) c->deadline = c->until;
}

static void sleep_until(Core *c, uint64_t cycle) {
    if (cycle > c->state.cycles) c->state.cycles = cycle;
    advance(c);
}

static int interrupted(Core *c) {
    return (c->flags & c->enabled || c->state.request) && !reg(c, UC_ARM_REG_PRIMASK);
}

static void on_block(uc_engine *uc, uint64_t address, uint32_t size, void *data) {
    Core *c = data;
    State *s = &c->state;
    int jumped = address != c->next;
    /* Only stop after a jump, which can't land inside an IT block. */
    if (s->cycles >= c->deadline && jumped && !c->in_handler) {
        advance(c);
        c->stopped = s->cycles >= c->until || interrupted(c);
    }
    if (c->stopped || address == RETURN || (s->halt && jumped && !c->in_handler)) {
        c->stopped = 1;
        uc_emu_stop(uc);
        return;
    }
    Block *block = &c->blocks[address / 2];
    if (block->size != size) decode(c, block, address, size);
    if (block->watched) c->watcher(address);
    uint32_t cycles = block->cycles + jumped * REFILL;
    for (uint32_t line = address / LINE; line <= (address + size - 1) / LINE; line++) {
        if (!c->resident[line]) {
            uint16_t *way = &c->lines[line % SETS][c->victim[line % SETS]++ % WAYS];
            c->resident[*way] = 0, c->resident[line] = 1, *way = line;
            cycles += MISS;
        }
    }
    s->cycles += cycles;
    if (*s->gauge > s->peak) s->peak = *s->gauge;
    c->next = address + size;
}

static uint64_t rtc_read(uc_engine *uc, uint64_t offset, unsigned size, void *data) {
    Core *c = data;
    if (offset != 0x0C && offset != 0x18) return 0;
    advance(c);
    if (offset == 0x0C) return c->flags;
    /* A loop that does nothing but watch the count is moved on to its next value. */
    c->polls = c->state.cycles - c->last_read < 500 ? c->polls + 1 : 0;
    if (c->polls > 8) sleep_until(c, cycle_of(c, c->count + 1));
    c->last_read = c->state.cycles;
    return (uint32_t)c->count;
}

static void rtc_write(uc_engine *uc, uint64_t offset, unsigned size, uint64_t value, void *data) {
    Core *c = data;
    advance(c);
    if (offset == 0x00 && value & 1) c->origin = c->state.cycles, c->count = c->enabled = 0;
    if (offset == 0x08) c->enabled &= ~value;
    if (offset == 0x0A) c->enabled |= value;
    if (offset == 0x0C) c->flags &= ~value;
    if (offset == 0x20) c->compare = value;
    advance(c);
}

static uint64_t bus_read(uc_engine *uc, uint64_t offset, unsigned size, void *data) {
    Window *w = data;
    return w->core->access(w->base + offset, size, 0, 0);
}

static void bus_write(uc_engine *uc, uint64_t offset, unsigned size, uint64_t value, void *data) {
    Window *w = data;
    w->core->access(w->base + offset, size, value, 1);
}

Core *core_new(uc_engine *uc, const uint8_t *flash, void *access, void *watcher) {
    Core *c = calloc(1, sizeof *c);
    uc_hook hook;
    c->uc = uc, c->flash = flash, c->access = access, c->watcher = watcher;
    c->state.gauge = &c->no_gauge;
    uc_context_alloc(uc, &c->saved);
    uc_hook_add(uc, &hook, UC_HOOK_BLOCK, on_block, c, 1, 0);
    uc_mmio_map(uc, RTC, 0x400, rtc_read, c, rtc_write, c);
    return c;
}

int core_map(Core *c, uint32_t base, uint32_t size) {
    Window *w = malloc(sizeof *w);
    *w = (Window){c, base};
    return uc_mmio_map(c->uc, base, size, bus_read, w, bus_write, w);
}

void core_reset(Core *c) { c->enabled = c->flags = c->state.request = 0; }

void core_watch(Core *c, uint32_t address, int on) { c->blocks[address / 2].watched = on; }

void core_clear_cache(Core *c) {
    for (int i = 0; i < SETS * WAYS; i++) c->resident[c->lines[i / WAYS][i % WAYS]] = 0;
    memset(c->lines, 0, sizeof c->lines);
}

/* Calls the handler as a function, below the frame that the real CPU would have stacked. */
static uc_err interrupt(Core *c) {
    uint32_t sp = (reg(c, UC_ARM_REG_SP) - FRAME) & ~7u, lr = RETURN | 1, handler;
    uint32_t vector = c->flags & c->enabled ? RTC_VECTOR : c->state.request;
    memcpy(&handler, c->flash + c->state.vectors + 4 * vector, 4);
    uc_context_save(c->uc, c->saved);
    uc_reg_write(c->uc, UC_ARM_REG_SP, &sp);
    uc_reg_write(c->uc, UC_ARM_REG_LR, &lr);
    c->in_handler = 1, c->stopped = 0, c->state.cycles += ENTRY;
    uc_err error = uc_emu_start(c->uc, handler, 0, 0, 0);
    c->in_handler = 0;
    if (!error) uc_context_restore(c->uc, c->saved);
    return error;
}

/* Runs until that cycle, or until state.halt is set. Returns Unicorn's error. */
int core_run(Core *c, uint64_t until) {
    uc_err error = UC_ERR_OK;
    c->until = until, c->state.halt = 0;
    while (!error && !c->state.halt && c->state.cycles < until) {
        advance(c);
        if (interrupted(c)) {
            error = interrupt(c);
            continue;
        }
        c->stopped = 0;
        error = uc_emu_start(c->uc, reg(c, UC_ARM_REG_PC) | 1, 0, 0, 0);
        if (!error && !c->stopped) { /* WFI */
            advance(c);
            sleep_until(c, c->deadline);
        }
    }
    return error;
}
