import pytest
from hypothesis import given
from hypothesis import strategies as st

from chave_desktop.prompt.colours import LABELS
from chave_desktop.prompt.notation import code_text
from chave_desktop.prompt.parsing import parse_game, parse_guess, parse_secret
from chave_desktop.prompt.rows import parse_rows
from chave_desktop.prompt.typed import BadInput
from rules.variants import VARIANTS, custom

CLASSIC, EXTREME = VARIANTS["classic"], VARIANTS["codebreaker-extreme"]


def parse_row(variant, text, language="en"):
    (row,) = parse_rows(variant, [text], language).history
    return row


@pytest.mark.parametrize(
    "text",
    [
        *("3516", " 3 5 1 6\r", "3,5,1,6", "3; 5; 1; 6;", "3-5-1-6", "3\u20135\u20131\u20136"),
        *("[3, 5, 1, 6]", "\ufeff3\t5\u00a01 6", "\uff13\uff15\uff11\uff16", "35 16"),
        *("Az Ro Ve Vd", "azrovevd", "BLUE, Purple, red, green", "azul roxo Vermelho VERDE"),
        *("3 roxo Ve green", "BPRG", "b p r g", "B,P,R,G", "BP RG", "blue Ro R 6"),
        *("azul violeta encarnado verde", "blue violet red green"),
    ],
)
def test_a_code_is_understood_as_people_type_it(text):
    assert parse_secret(CLASSIC, text) == parse_guess(CLASSIC, text) == (3, 5, 1, 6)


@pytest.mark.parametrize(
    "text",
    ["X9.51x", "10 9 . 5 1 10", "Tu rosa _ Ro red turquesa", "09.510", "T cor-de-rosa . 5 R 0"],
)
def test_the_tenth_colour_and_holes(text):
    assert parse_guess(EXTREME, text) == (10, 9, 0, 5, 1, 10)


@pytest.mark.parametrize(
    ("variant", "text", "pegs"),
    [
        (CLASSIC, "RoRoAzVe", (5, 5, 3, 1)),
        (CLASSIC, "Ro Ro Ro Ro", (5, 5, 5, 5)),
        (CLASSIC, "RORO", (1, 4, 1, 4)),
        (CLASSIC, "ROPR", (1, 4, 5, 1)),
        (CLASSIC, "ROYG", (1, 4, 2, 6)),
        (VARIANTS["codebreaker-easy"], "RO..", (1, 4, 0, 0)),
        (VARIANTS["codebreaker-easy"], "Ro...", (5, 0, 0, 0)),
        (VARIANTS["cores-1"], "PTBG", (5, 6, 4, 2)),
        (VARIANTS["logik"], "marrom castanho brown Ca cor de laranja", (7, 7, 7, 7, 4)),
        (custom(4, 10, 10), "1023", (1, 10, 2, 3)),
        (custom(4, 10, 10), "1 0 10 3", (1, 10, 10, 3)),
        (custom(2, 10, 10), "10", (1, 10)),
        (custom(2, 6, 10), "RoRo", (5, 5)),
    ],
)
def test_initials_labels_and_zeros_are_told_apart(variant, text, pegs):
    assert parse_guess(variant, text) == pegs


def test_names_follow_the_games_own_palette():
    assert parse_guess(VARIANTS["cores-1"], "Vd amarelo pink turquesa") == (2, 3, 5, 6)


@given(st.sampled_from(sorted(VARIANTS)), st.integers(1, 99999))
def test_every_secret_reads_back_from_its_digits_and_from_its_labels_run_together(game, number):
    variant = VARIANTS[game]
    secret = variant.puzzle(number)
    labels = "".join(LABELS[variant.palette[peg - 1]] for peg in secret)
    assert parse_secret(variant, code_text(secret)) == parse_secret(variant, labels) == secret


@pytest.mark.parametrize(
    ("parse", "game", "text", "cause"),
    [
        (parse_guess, "classic", "123", "has 4 pegs, but '123' has 3"),
        (parse_secret, "classic", "", "has 4 pegs, but '' has 0"),
        (parse_guess, "classic", "1237", "Colour 7 is not in classic"),
        (parse_guess, "classic", "1 2 3 10", "Colour X is not in classic"),
        (parse_guess, "cores-3", "1 2 3 4 5 preto", "Colour black is not in cores-3"),
        (parse_guess, "cores-1", "1 2 3 orange", "Colour orange is not in cores-1"),
        (parse_guess, "classic", "red red red mauve", "'mauve' is not a colour"),
        (parse_row, "classic", "red red red marrón=0", "'marrón' is not a colour"),
        (parse_guess, "codebreaker-easy", "0123", "no colour 0: colours start at 1"),
        (parse_guess, "cores-3", "PRRRRR", "P could be pink (5) or purple (8)"),
        (parse_guess, "cores-2", "RRRRW", "'rrrrw' is not a colour"),
        (parse_guess, "logik", "R Y G O B", "B could be blue (3) or brown (7) or black (8)"),
        (parse_guess, "classic", "RYGT", "Colour turquoise is not in classic"),
        (parse_guess, "classic", "RoRoAz", "has 3"),
        (parse_guess, "classic", "Ro Ve Az", "has 3"),
        (parse_guess, "codebreaker-extreme", "10 1 2 3 4", "has 5"),
        (parse_row, "classic", "1122=2B", "reads two ways: it could mean 2,0 or 0,2"),
        (parse_row, "classic", "1122=(b 1)", "reads two ways"),
        (parse_row, "classic", "1122=1", "reads two ways"),
        (parse_row, "classic", "1122=1,", "reads two ways"),
        (parse_row, "classic", "1122=1,0,2", "GUESS=BLACK,WHITE"),
        (parse_row, "classic", "1122=", "GUESS=BLACK,WHITE"),
        (parse_row, "classic", "1122=1b1b", "GUESS=BLACK,WHITE"),
        (parse_row, "classic", "1122=1b1x", "GUESS=BLACK,WHITE"),
        (parse_row, "classic", "1122=-1b", "GUESS=BLACK,WHITE"),
        (parse_row, "classic", "1122=RB", "GUESS=BLACK,WHITE"),
        (parse_guess, "classic", "12.4", "has a hole, which classic doesn't allow"),
        (parse_guess, "codebreaker-easy", "....", "at least one peg"),
        (parse_secret, "codebreaker-easy", "12.4", "secret 12.4 has a hole"),
        (parse_secret, "codebreaker-hard", "13332", "colour 3: codebreaker-hard allows at most 2"),
        pytest.param(parse_guess, "classic", "1" * 1_000_000, "too long", id="a million pegs"),
        (parse_row, "classic", "1122", "GUESS=BLACK,WHITE"),
        (parse_row, "classic", "1122=10", "GUESS=BLACK,WHITE"),
        (parse_row, "classic", "1122=-1,2", "GUESS=BLACK,WHITE"),
    ],
)
def test_a_refusal_names_its_cause(parse, game, text, cause):
    with pytest.raises(BadInput) as refusal:
        parse(VARIANTS[game], text)
    assert cause in refusal.value.message


@pytest.mark.parametrize(
    "text", ["1122=1,0", "1 1 2 2 = 1 0", "Ve,Ve,Am,Am=(1, 0)", "1122:1/0", "1122\uff1d1\uff0c0"]
)
def test_a_row_with_its_answer(text):
    assert parse_row(CLASSIC, text) == ((1, 1, 2, 2), (1, 0))


@pytest.mark.parametrize(
    ("marks", "texts"),
    [
        ((1, 2), "BWW|wbw|B W W .|RWW|BCC|1b2w|2W 1B|1b-2w|B1W2|1A2B|2b1a|1b2c|1p2b|1r2w"),
        ((1, 2), "1 black, 2 whites|1 bull and 2 cows|1 preto 2 brancos|white 2, black 1"),
        ((1, 2), "●○○|○ ● ○|1,2,|(1, 2);"),
        ((2, 0), "BB|2A|2 blacks|2b0w|2A0B"),
        ((0, 2), "WW..|2w|2 cows|0A2B"),
        ((0, 0), "0|none|....|0b|0A0B"),
    ],
)
def test_marks_in_each_notation(marks, texts):
    for text in texts.split("|"):
        assert parse_row(CLASSIC, f"1122={text}") == ((1, 1, 2, 2), marks), text


@pytest.mark.parametrize(
    ("english", "portuguese", "marks"),
    [
        ("BWW", "PBB", (1, 2)),
        ("RWW", "VBB", (1, 2)),
        ("BCC", "TVV", (1, 2)),
        ("1b2w", "1p2b", (1, 2)),
        ("W2 R1", "B2 V1", (1, 2)),
        ("1b2c", "1t2v", (1, 2)),
        ("1 black and 2 whites", "1 preta e 2 brancas", (1, 2)),
        ("1 red, 2 w", "1 vermelha, 2 b", (1, 2)),
        ("1 bull and 2 cows", "1 touro e 2 vacas", (1, 2)),
        ("black: 1, white: 2", "pretas: 1, brancas: 2", (1, 2)),
        ("white black white", "branca preta branca", (1, 2)),
        ("one black peg + three white pegs", "uma peça preta + três peças brancas", (1, 3)),
        ("no blacks, two whites", "nenhuma preta, duas brancas", (0, 2)),
        ("1 and 2", "1 e 2", (1, 2)),
        ("none", "nenhuma", (0, 0)),
        ("no marks", "sem marcas", (0, 0)),
        ("nothing", "nada", (0, 0)),
        ("● 1 ○ 2", "(*)(o)(o)", (1, 2)),
    ],
)
@pytest.mark.parametrize("language", ["en", "pt"])
def test_each_way_to_write_marks_has_a_twin_and_both_are_read_in_either_language(
    english, portuguese, marks, language
):
    for text in (english, portuguese):
        assert parse_row(CLASSIC, f"1234={text}", language)[1] == marks, text


@pytest.mark.parametrize(
    ("rows", "language", "marks"),
    [
        ("1234=BB", "en", (2, 0)),
        ("1234=BB", "pt", (0, 2)),
        ("1234=B..", "pt", (0, 1)),
        ("1234=2B", "pt", (0, 2)),
        ("1234=PP", "en", (2, 0)),
        ("1234=WW", "pt", (0, 2)),
        ("1122=PB azul,azul,roxo,roxo=BB", "pt", (0, 2)),
        ("1122=BW VeVeAzAz=BB", "en", (2, 0)),
    ],
)
def test_a_lone_b_is_read_as_the_language_means_it(rows, language, marks):
    assert parse_rows(CLASSIC, rows.split(), language).history[-1][1] == marks


@pytest.mark.parametrize(
    ("rows", "language"),
    [
        ("1234=VV", "pt"),
        ("1234=2V", "en"),
        ("1234=BB 1122=PB", "en"),
        ("1234=BB 1122=BW", "pt"),
        ("azul,azul,roxo,roxo=BB", "en"),
        ("red,red,blue,blue=BB", "pt"),
    ],
)
def test_a_letter_that_the_rest_leaves_in_doubt_is_refused(rows, language):
    with pytest.raises(BadInput, match="reads two ways: it could mean 2,0 or 0,2"):
        parse_rows(CLASSIC, rows.split(), language)


@pytest.mark.parametrize("text", ["a white", "whites", "o", "1o", "2 blacks and a white", "1p1t"])
def test_words_that_only_look_like_marks_are_refused(text):
    with pytest.raises(BadInput):
        parse_row(CLASSIC, f"1234={text}")


def test_in_portuguese_initials_that_could_be_portuguese_are_refused():
    with pytest.raises(BadInput, match="R could be red or roxo"):
        parse_guess(CLASSIC, "RRRR", "pt")
    assert parse_guess(CLASSIC, "RRGB", "pt") == (1, 1, 6, 3)


@given(st.text("0123456789abwcprtve ,.-()=", max_size=8))
def test_any_text_is_marks_or_a_refusal(text):
    try:
        assert min(parse_row(CLASSIC, f"1122={text}")[1]) >= 0
    except BadInput as refusal:
        assert len(refusal.message.splitlines()) == 1


@pytest.mark.parametrize("text", ["cores-2", "CORES-2", " Cores 2 ", "cores_2"])
def test_a_game_in_any_case(text):
    assert parse_game(text) is VARIANTS["cores-2"]


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("clasic", "Did you mean classic?"),
        ("hard", "Did you mean codebreaker-hard?"),
        ("cores", "Did you mean cores-1 or cores-2 or cores-3?"),
        ("costum", "Did you mean custom?"),
        ("Bulls and Cows", "custom --colours 10 --max-repeats 1"),
        ("sudoku", "The games are codebreaker-easy, "),
    ],
)
def test_an_unknown_game_suggests_the_nearest(text, advice):
    with pytest.raises(BadInput) as refusal:
        parse_game(text)
    assert advice in refusal.value.message


@given(st.text() | st.text("0123456789xX._ ,=-\nVeAzRosa", max_size=12))
def test_any_text_is_a_code_or_a_refusal_of_one_line(text):
    try:
        assert len(parse_guess(EXTREME, text)) == EXTREME.pegs
    except BadInput as refusal:
        assert len(refusal.message.splitlines()) == 1
