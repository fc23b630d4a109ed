"""What only the prompt says, in each language. The rest of its words are the board's own texts."""

import click

from chave import texts
from chave_desktop.editable import languages

# Each phrase is in English, then in Portuguese.
_PHRASES = {
    "rows": ("{} rows", "{} linhas"),
    "rows_1": ("1 row", "1 linha"),
    "goal": ("{}: find the {}-peg secret in {}.", "{}: descobre a chave de {} peças em {}."),
    "riddle": (
        "{}, riddle {}, grade {} of 3: find the only code that earns these marks.",
        "{}, enigma {}, grau {} de 3: descobre a única chave que dá estas marcas.",
    ),
    "any_repeats": ("Colours may repeat in it.", "Pode ter cores repetidas."),
    "repeats": ("It has at most {} of each colour.", "Tem no máximo {} de cada cor."),
    "black": (
        "Each answer is black,white. Black: a right colour in the right place.",
        "Cada resposta é pretas,brancas. Preta: uma cor certa no lugar certo.",
    ),
    "paired": (
        "White: a right colour in the wrong place, once for each such peg of the secret.",
        "Branca: uma cor certa fora do lugar, uma só vez por cada peça da chave.",
    ),
    "anywhere": (
        "White: any other peg whose colour is anywhere in the secret.",
        "Branca: qualquer outra peça cuja cor exista na chave.",
    ),
    "typing": (
        "Type a row as digits, labels, names or initials.",
        "Escreve uma linha com algarismos, abreviaturas ou nomes.",
    ),
    "holes": ("A dot leaves a hole.", "Um ponto deixa a casa vazia."),
    "commands": (
        "Type hint for a good row, why for the next deduction, or quit to give up.",
        "Escreve dica para uma boa linha, porquê para a próxima dedução, ou sair para desistir.",
    ),
    "prompt": ("Row {} of {}> ", "Linha {} de {}> "),
    "won": ("You won in {}!", "Acertaste em {}!"),
    "lost": ("You lost: no rows are left.", "Perdeste: acabaram as linhas."),
    "abandoned": ("Game abandoned.", "Desististe."),
    "secret": ("The secret was {}", "A chave era {}"),
    "left": ("{} codes left", "Restam {} chaves"),
    "left_1": ("1 code left", "Resta 1 chave"),
    "hint": ("hint: {}", "dica: {}"),
    "probe": (
        "The hint can't be the code, but it is worth playing to tell the codes apart: "
        "its marks will leave at most {}.",
        "A dica não pode ser a chave, mas vale a pena jogá-la para distinguir as que restam: "
        "as suas marcas deixam no máximo {}.",
    ),
    "legend": (
        "● is a black mark, ○ a white one, and {} a peg of colour 1.",
        "● é uma marca preta, ○ uma branca, e {} uma peça da cor 1.",
    ),
    "answer": ("answer: {}", "resposta: {}"),
}


def _speak(context: click.Context, _: click.Parameter, language: str | None) -> str | None:
    languages.use(language or "en")
    return language


language_option = click.option(
    "--language",
    type=click.Choice(languages.codes(), case_sensitive=False),
    callback=_speak,
    help="The language to print in. Default: en.",
)


def phrase(key: str, *values: object) -> str:
    """Says it in the language of the board's texts, or in English if it has no phrase in that."""
    return _PHRASES[key][texts.language() == "pt"].format(*values)


def counted(key: str, number: int) -> str:
    return phrase(key + "_1" if number == 1 else key, number)
