"""The menu: a card for each game."""

from chave.context import Context
from chave.draw.sprites import FACES
from chave.menus.carousel import ROWS_ON_A_CARD, Carousel
from chave.play import starts
from chave.routes import Route, after_break
from chave.screen import Screen
from chave.state.match import DuelMatch, ReverseMatch
from chave.state.scores import OPPONENTS
from chave.texts import counted, names, say
from hardware.keys import SELECT, SIDEWAYS, START, VERTICAL, A
from rules.variants import LEVELS, VARIANTS, Variant

_SCREENS = ("reverse", "custom", "puzzle", "lessons", "riddles")  # These items name a screen.


class Menu(Screen):
    selected: int

    def __init__(self, context: Context, item: str = "") -> None:
        super().__init__(context)
        session = self.session
        self.signals.show()
        self.cards = self._deal()
        session.match = session.unfinished()  # A finished one is only taking up room.
        if session.match:
            self.cards.insert(0, ("continue", ["continue"]))
        self.ring = Carousel(self.canvas, len(self.cards), say("first_menu.keys"))
        wanted = item or ("continue" if session.match else session.last_choice)
        found = [card for card, (_, items) in enumerate(self.cards) if wanted in items]
        self._turn_to(found[0] if found else 0, wanted)

    def on_key(self, key: str) -> Route | None:
        if key == A:
            return self._choose(self.items[self.selected])
        if key == START:
            return Route("more", self.items[self.selected])
        if key == SELECT:
            match, game = self.session.match, self.cards[self.turned][0]
            page = names.game_of(match.game.variant) if match and game == "continue" else game
            return Route("help", Route("menu", self.items[self.selected]), page)
        if key in SIDEWAYS:
            self._turn_to((self.turned + SIDEWAYS[key]) % len(self.cards), self.session.last_choice)
        elif key in VERTICAL:
            self.selected = (self.selected - VERTICAL[key]) % len(self.items)
            self.ring.select(self.selected)
        return None

    def _deal(self) -> list[tuple[str, list[str]]]:
        """Each card's name and items. Classic shares its card with the other ways to play."""
        cards: list[tuple[str, list[str]]] = []
        for variant in LEVELS:
            game = names.game_of(variant)
            if game == "classic":
                continue
            if not cards or cards[-1][0] != game or len(cards[-1][1]) == ROWS_ON_A_CARD:
                cards.append((game, []))
            cards[-1][1].append(variant.id)
        return cards + [
            ("logik", list(OPPONENTS[1:] + OPPONENTS[:1])),
            ("classic", ["classic", "reverse", "custom", "puzzle"]),
            ("learn", ["lessons", "riddles"]),
        ]

    def _turn_to(self, card: int, item: str) -> None:
        self.turned, (name, self.items) = card, self.cards[card]
        self.selected = self.items.index(item) if item in self.items else 0
        own = name in ("continue", "classic", "learn")
        title = say(("first_menu.card_" if own else "game_name.") + name)
        rows, match = [self._describe(each) for each in self.items], self.session.match
        if match and name == "continue" and not isinstance(match, DuelMatch):
            self.canvas.sprites.paint(match.game.variant.palette)
            for guess, marks in match.side(0).history[-1:]:
                rows.append((names.pegs(guess) + " " + names.drawn(marks), [], ""))
        self.ring.turn_to(card, title, rows)
        self.ring.select(self.selected)

    def _describe(self, item: str) -> tuple[str, list[int], str]:
        session, match = self.session, self.session.match
        if item in VARIANTS:
            variant = VARIANTS[item]
            first = self.canvas.sprites.paint(variant.palette).pegs
            stars, pegs = session.scores.of(variant).stars, [first + n for n in _sample(variant)]
            return names.title(variant), pegs, "★" * stars + "☆" * (3 - stars)
        if item in OPPONENTS:
            face = OPPONENTS.index(item)
            won, lost, _ = session.scores.duels[face]
            score = f"{won}-{lost}" if 0 < max(won, lost) < 100 else ""
            return say(f"opponent.{item}"), [FACES + face] if face else [], score
        if match and item == "continue":
            reverse = isinstance(match, ReverseMatch)
            name = say("first_menu.reverse") if reverse else names.full_title(match.game.variant)
            return name, [], counted("game_rule.rows", len(match.side(0).history))
        done = {"riddles": session.riddles, "lessons": (session.lessons,)}.get(item, ())
        count = sum([bin(bits).count("1") for bits in done if bits])
        return say("first_menu." + item), [], counted("first_menu.about_" + item, count)

    def _choose(self, item: str) -> Route | None:
        session = self.session
        if item == "continue":
            assert session.match
            return after_break(session.match)
        session.last_choice = item
        if item in _SCREENS:
            return Route(item)
        if item in OPPONENTS:
            opponent = OPPONENTS.index(item)
            return starts.after_asking(self, lambda: starts.choose_secrets(opponent, [0, 0]))
        return starts.after_asking(self, lambda: starts.solo(self.context, VARIANTS[item]))


def _sample(variant: Variant) -> list[int]:
    """A code that shows a level's size: it ends on the last colour, repeated if it may be."""
    last, copies = variant.colours, min(variant.max_repeats, variant.pegs // 2)
    return [min(last, last + copies - variant.pegs + slot) for slot in range(variant.pegs)]
