"""Which dimensions can be judged in which language, and a dialogue's language when nobody says."""

import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence

from homesense.domain.reading import Dimension
from homesense.reading.legibility import words_in

ENGLISH = "en"
# Chosen on development data alone; docs/reader.md gives the rule and the figures.
JUDGED: Mapping[str, frozenset[Dimension]] = dict.fromkeys(
    (ENGLISH, "de", "el", "es", "fr", "it"), frozenset(Dimension)
)

_SCRIPTS = {"GREEK": "el", "CJK": "zh"}
_JAPANESE = ("HIRAGANA", "KATAKANA")
# The commonest words of talk. Languages that are not judged are here
# so as not to pass for a neighbour that is.
_COMMON = {
    ENGLISH: """a about again all always am an and any are at back be been but by can can't come could dad did
        didn't do don't for from get go going good got had has have he her here hey him his how i i'd i'll i'm
        i've if in is isn't it it's just know leave let's like look love me more much mum my need never no not
        now of off oh ok okay on one or our out please really right said say see she so some sorry stop sure
        take thank thanks that that's the them then there they think this time to too up us want was we well
        were what what's when where who why will with won't would yeah yes you you're you've your""",
    "de": """aber alles also am an auch auf aus bin bist bitte da danke dann das dass dem den der dich die dir
        doch du ein eine einen es für geht gut hab habe hast hat heute ich im immer in ist ja jetzt kann
        kannst komm mal mehr mein mich mir mit morgen muss nein nicht nichts nie noch nur schon sie sind so um
        und uns war was wenn wie wieder will wir zu""",
    "es": """a ahora al algo aquí así bien como con cuando de del el en eres es eso esta está estás esto estoy
        gracias ha has hay he hoy la las le lo los mamá mañana me mi mucho muy más nada ni no nunca o otra para
        pero por porque pues que quiero qué se si siempre sí te tengo ti tienes todo tu tú un una vale vamos
        voy y ya yo""",
    "fr": """a alors as au avec bien bon c'est ce d'accord dans de des du elle en encore es est et fais fait il
        j'ai jamais je l'ai la le les là ma mais me merci moi mon ne non on ou oui pas peux plus pour quand que
        qui quoi rien si suis sur ta te toi ton toujours tout très tu un une va vais veux vous y à ça""",
    "it": """a adesso al allora anche bene c'è che ci come con cosa così da dai del di domani e fai fare fatto
        grazie ha hai ho i il in io la le lo ma mai mamma me mi mia mio ne niente no non oggi ora per perché più
        poi quando questo scusa se sei sempre si solo sono sì te ti tu tutto un una va vuoi è""",
    "nl": """aan al als altijd ben dan dat de die dit een en er even ga geen goed heb hebt het hoe ik in is ja je
        jij kan maar me met mij mijn moet naar nee niet nog nooit nu ook op te van voor was wat we weer wel zo""",
    "pt": """a agora ao aqui as bem com como da de do e ela ele em essa estou está eu isso já mais mas me meu
        minha muito mãe na nada no nunca não o obrigada obrigado os para por pra que se sempre sim só te tem tu
        tudo um uma vai vamos você vou é""",
    "sv": """aldrig alltid att av bara bra de den det dig du en er ett for för har hva hvad här i ikke inte ja jag
        jeg kan med men mig min nej nu och og om på ska skal som så tack tak till vad var vi vill är""",
    "fi": """aina ei en et että he hyvä ja jo joo jos kaikki kanssa kiitos koskaan kun kyllä me miksi minun minä
        mitä mutta mä niin nyt ole olen olet oli on se sen sinun sinä sitten sitä sä taas tämä vain vielä voi""",
    "pl": """a ale bo by co czy dobrze i jak je jest jestem jsem jsi już mi mnie na ne nie nigdy o proszę se się
        tak teraz to tu ty w z za zawsze že że""",
    "tr": """ama bana ben beni bir bu da daha de değil evet hiç için mi ne neden sen seni tamam var ve yok çok""",
}
_WORDS = {language: frozenset(words.split()) for language, words in _COMMON.items()}
# In the corpus, common words make up about half of the talk, and hardly ever less than this.
_COMMON_SHARE = 0.15
_TELLING_WORDS = 8


def language_of(texts: Sequence[str]) -> str | None:
    """A guess from the script and the commonest words. None is a language that is not listed here."""
    words = [word for text in texts for word in words_in(text)]
    scripts = Counter(unicodedata.name(word[0], "").partition(" ")[0] for word in words)
    if not words or any(script in scripts for script in _JAPANESE):
        return None
    if (script := scripts.most_common(1)[0][0]) != "LATIN":
        return _SCRIPTS.get(script)
    votes = {language: sum(word in common for word in words) for language, common in _WORDS.items()}
    best = max(votes, key=votes.__getitem__)
    few_and_plain = len(words) < _TELLING_WORDS and all(word.isascii() for word in words)
    return best if few_and_plain or votes[best] >= _COMMON_SHARE * len(words) else None
