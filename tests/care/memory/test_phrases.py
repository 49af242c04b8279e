"""What is taken for a place, and for a question about one."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from homesense.care.memory.day_parts import period_in
from homesense.care.memory.names import name_in
from homesense.care.memory.phrasebook import LANGUAGES, language_of, phrasebook, text_of
from homesense.care.memory.placing import puts_in
from homesense.care.memory.seeking import sought_in

PLACED = """
My glasses are in the hall drawer. | My glasses: in the hall drawer
I've just this minute put my purse in the bread bin | my purse: in the bread bin
I put the keys to the car in the bowl | the keys to the car: in the bowl
I've moved the torch from the shed to the garage | the torch: to the garage
I moved the keys to the drawer in the hall | the keys: to the drawer in the hall
The book on birds is on the top shelf | The book on birds: on the top shelf
Rosa's put my pills away in the cabinet | my pills: in the cabinet
my daughter has left the parcel behind the shed | the parcel: behind the shed
the cleaner tidied my knitting into the ottoman | my knitting: into the ottoman
my keys and my wallet are on the dresser | my keys: on the dresser | my wallet: on the dresser
I put my keys and wallet in the drawer | my keys: in the drawer | wallet: in the drawer
the keys are on the hook and the purse is in my bag | the keys: on the hook | the purse: in my bag
I put the keys on the hook and the purse in my bag | the keys: on the hook | the purse: in my bag
my passport's in the bureau, under the letters | my passport: in the bureau, under the letters
my keys are on the hook, no, in the bowl | my keys: in the bowl
my keys are in the bowl, not on the hook | my keys: in the bowl
my keys aren't on the hook, they're in the bowl | my keys: in the bowl
my keys were on the table but now they're in my coat | my keys: in my coat
I took the will out of the desk and put it in the safe | the will: in the safe
I found my glasses, they were on the piano | my glasses: on the piano
found my glasses under the cushion | my glasses: under the cushion
I've found my ring, it's in the soap dish | my ring: in the soap dish
my ring is tucked away safe in the sewing box | my ring: in the sewing box
the good scissors are kept out in the shed | the good scissors: in the shed
glasses on the mantelpiece | glasses: on the mantelpiece
my passport, in the top drawer | my passport: in the top drawer
the top drawer is where I keep my passport | my passport: the top drawer
in the biscuit tin is my pension money | my pension money: in the biscuit tin
you'll find the fuses in the cellar | the fuses: in the cellar
there's a spare bulb in the pantry | a spare bulb: in the pantry
my phone's on charge in the study | my phone: in the study
my stick is upstairs | my stick: upstairs
my glasses are round my neck | my glasses: round my neck
the remote has slipped between the sofa and the wall | the remote: between the sofa and the wall
I've lent my ladder to Tom | my ladder: to Tom
I've lent the drill to my neighbour | the drill: to my neighbour
Rosa has my spare key | my spare key: Rosa
the spare key is with Rosa next door | the spare key: with Rosa next door
my watch is at the jeweller's | my watch: at the jeweller's
Can you remember that my hat is in the porch? | my hat: in the porch
I'm going out, so I've left the key under the mat for Tom | the key: under the mat for Tom
I'm putting my hearing aids on the bedside table for the night | my hearing aids: on the bedside table
the stamps go in the blue tin from now on | the stamps: in the blue tin
I always keep my bus pass in my coat pocket | my bus pass: in my coat pocket
I'll leave my glasses on the Bible | my glasses: on the Bible
the secateurs are hanging up in the greenhouse | the secateurs: up in the greenhouse
my slippers are on top of the radiator | my slippers: on top of the radiator
my scarf's draped over the banister | my scarf: over the banister
the tin opener is back in its drawer | the tin opener: in its drawer
my best brooch is now kept at the back of the wardrobe | my best brooch: at the back of the wardrobe
the Christmas lights are up in the loft | the Christmas lights: up in the loft
I've taken my ring off and put it in the egg cup | my ring: in the egg cup
I took my hearing aids out and left them on the tray | my hearing aids: on the tray
I've finished with the scissors, they're back in the jar | the scissors: in the jar
the new batteries I bought are in the dresser | the new batteries: in the dresser
the letter that came from the hospital is on the fridge | the letter that came from the hospital: on the fridge
the back door key is on the nail | the back door key: on the nail
I've hidden Tom's birthday present in the airing cupboard | Tom's birthday present: in the airing cupboard
the photo of Arthur is in the album | the photo of Arthur: in the album
my umbrella's just inside the front door | my umbrella: inside the front door
make a note, the deeds are in the house safe | the deeds: in the house safe
my wallet is to the left of the clock | my wallet: to the left of the clock
when I came in I put my keys on the stairs | my keys: on the stairs
if you want the scissors they're in the basket | the scissors: in the basket
I've decided to keep my keys in the bowl | my keys: in the bowl
the secateurs I left in the greenhouse | the secateurs: in the greenhouse
they're on the shelf, my glasses | my glasses: on the shelf
on the top shelf, that's where the colander is | the colander: on the top shelf
glasses, kitchen table | glasses: kitchen table
my purse is in the kitchen, I mean the bedroom | my purse: the bedroom
my keys, I mean my glasses, are on the fridge | my glasses: on the fridge
I've moved my hat and gloves to the cupboard | my hat: to the cupboard | gloves: to the cupboard
I put the kettle on and my keys in the bowl | my keys: in the bowl
I put the key to the safe inside my boot | the key to the safe: inside my boot
I've put me purse in me basket | my purse: in my basket
I've lent Tom my drill | my drill: Tom
Rosa's looking after my passport | my passport: Rosa
την ομπρέλα την ξέχασα στο αυτοκίνητο | την ομπρέλα: στο αυτοκίνητο
άλλαξα θέση στα χάπια, τώρα είναι στο κομοδίνο | τα χάπια: στο κομοδίνο
Τα γυαλιά μου είναι πάνω στο τραπέζι. | Τα γυαλιά μου: πάνω στο τραπέζι
τα έβαλα τα κλειδιά μέσα στην τσάντα | τα κλειδιά: μέσα στην τσάντα
το μπαστούνι το έχω πίσω από την πόρτα | το μπαστούνι: πίσω από την πόρτα
η Μαρία έβαλε τα χάπια μου στο ντουλάπι | τα χάπια μου: στο ντουλάπι
στο συρτάρι είναι το διαβατήριο | το διαβατήριο: στο συρτάρι
μετέφερα τον φακό από την αποθήκη στο γκαράζ | τον φακό: στο γκαράζ
το ρολόι δεν είναι πια στο ράφι, το έβαλα στο κουτί | το ρολόι: στο κουτί
η ομπρέλα δεν είναι στο χολ, είναι στο αυτοκίνητο | η ομπρέλα: στο αυτοκίνητο
θυμήσου ότι η ταυτότητα είναι στο πορτοφόλι | η ταυτότητα: στο πορτοφόλι
κρέμασα τη ζακέτα μου στην καρέκλα | τη ζακέτα μου: στην καρέκλα
"""
NOT_PLACED = """
I must put my keys in the drawer
I need to put my passport in the safe
I'll put the passport in the safe tomorrow
I'm going to put my glasses in the case later
remind me to put the letter in the postbox
I think my glasses are in the car
I wonder if my keys are in the car
maybe my purse is in the car
my purse is in the car, I think
my purse might be in the car
my keys were on the table
my keys used to be on the hook
my keys should be on the hook
I thought my hat was in the porch
I looked for my glasses in the kitchen
I bought some glasses at the chemist's
I cleaned my glasses in the bathroom
I was reading my book in the garden
I lost my gloves in the park
I didn't put the key under the mat
I never leave my purse on the table
don't put the keys in the drawer
my phone is on silent
my phone is on the blink
my watch is in need of repair
my slippers are in a terrible state
my coat is on its last legs
the bill is due at the end of the month
my appointment is on the 5th
my daughter is in the garden
the pain is in my chest
I'm in the kitchen
it's in the oven
put milk on the shopping list
turn on the radio in the kitchen
my keys are in the bowl or on the hook
I spilt tea on my cardigan
I've got a hole in my jumper
I got my scarf at the market
I need new batteries for the remote
I have trouble with my hearing aid
my glasses are at the wrong angle
I'd like to put the photos in an album
when I was young I kept my diary under the bed
I keep losing my glasses around the house
I took my tablets with a glass of water
my scarf goes with my blue coat
my new slippers came in the post
my sister has the same handbag
no keys in the bowl today
έβγαλα λεφτά στην τράπεζα
τα γυαλιά μου στο τραπέζι δεν είναι
πρέπει να βάλω τα κλειδιά στο συρτάρι
νομίζω ότι τα γυαλιά είναι στο αυτοκίνητο
το κινητό είναι στο αθόρυβο
τα γυαλιά ήταν στο τραπέζι
αγόρασα ομπρέλα στη λαϊκή
η κόρη μου είναι στην Αθήνα
"""
SOUGHT = """
Where are my specs? | my specs
where's the clicker got to | the clicker
where on earth did I leave my walking stick this time? | my walking stick
whereabouts is my stick? | my stick
do you know where my will is? | my will
can you tell me where I put the keys to the car, please? | the keys to the car
remind me where we keep the torch | the torch
where did Rosa put my pills? | my pills
where did I say my passport was? | my passport
I've forgotten where I left my purse | my purse
where has my cardigan gone? | my cardigan
where can I find the stamps? | the stamps
my glasses, where are they? | my glasses
I need my reading glasses, where did I put them? | my reading glasses
I can't find my hearing aids anywhere | my hearing aids
have you seen my brolly? | my brolly
what have I done with my wallet? | my wallet
I'm looking for the tin opener | the tin opener
help me find my phone | my phone
what's happened to my slippers? | my slippers
which drawer is my passport in? | my passport
my purse has gone missing | my purse
are my keys still in the bowl? | my keys
any idea where the back door key went? | the back door key
where's the watering can? | the watering can
where's the spare key hidden? | the spare key
where did the scissors end up? | the scissors
where do the stamps live these days? | the stamps
where's that letter from the hospital? | letter from the hospital
where's my hat, it's cold out | my hat
where's my purse got to now then? | my purse
where would I find my bus pass? | my bus pass
where was it I put my watch? | my watch
I need my glasses | my glasses
where are the keys for the shed | the keys for the shed
where's my knitting? | my knitting
where should I look for my watch | my watch
who's got the spare key? | the spare key
I can't see my glasses anywhere | my glasses
the remote's vanished again | the remote
it's time for my tablets, where are they? | my tablets
ποιος έχει τη σκάλα; | τη σκάλα
πού είναι τα γυαλιά μου; | τα γυαλιά μου
πού τα έβαλα τα κλειδιά; | τα κλειδιά
τα χάπια μου πού είναι; | τα χάπια μου
δεν βρίσκω το κινητό μου | το κινητό μου
θυμάσαι πού άφησα την ομπρέλα; | την ομπρέλα
είδες το μπαστούνι μου; | το μπαστούνι μου
πού έχω βάλει το διαβατήριο; | το διαβατήριο
πού πήγε το τηλεκοντρόλ; | το τηλεκοντρόλ
"""


def rows(table):
    return [line.split(" | ") for line in table.strip().splitlines()]


def read(understand, text):
    return understand(text_of(text), phrasebook(language_of(text)))


@pytest.mark.parametrize("row", rows(PLACED), ids=lambda row: row[0])
def test_a_place_is_understood(row):
    said, *places = row
    assert [
        f"{each.thing.called.written}: {each.place.written}" for each in read(puts_in, said) if not each.gone
    ] == places


@pytest.mark.parametrize("said", NOT_PLACED.strip().splitlines())
def test_plans_guesses_and_idioms_place_nothing(said):
    assert [each.place.written for each in read(puts_in, said) if not each.gone] == []


@pytest.mark.parametrize(("asked", "thing"), rows(SOUGHT))
def test_a_search_is_understood(asked, thing):
    assert read(sought_in, asked).thing.called.written == thing


@pytest.mark.parametrize(
    "asked",
    [
        "Where is Ben?",
        "where's my daughter?",
        "where did we talk most?",
        "I've lost my nerve",
        "where was I born?",
        "πού είναι η Μαρία;",
    ],
)
def test_other_questions_are_left_to_others(asked):
    sought = read(sought_in, asked)
    assert sought is None or not sought.plain


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("my glasses", "the specs", True),
        ("car keys", "the key for the car", True),
        ("a pair of secateurs", "my pruning shears", True),
        ("the bread board", "the breadboard", True),
        ("my keys", "τα κλειδιά μου", True),
        ("τα κλειδιά του αμαξιού", "το κλειδί του αυτοκινήτου", True),
        ("car keys", "house keys", False),
        ("my tablet", "my tablets", False),
        ("my glasses", "my glasses case", False),
        ("my glasses", "Rosa's glasses", False),
        ("my phone", "my phone charger", False),
    ],
)
def test_names_are_compared_by_what_they_mean(one, other, same):
    assert read(name_in, one).same_as(read(name_in, other)) is same


@pytest.mark.parametrize(
    ("asked", "hours"),
    [
        ("What did I do this morning?", ("25 04", "25 12")),
        ("what have I been up to?", ("25 00", "26 00")),
        ("remind me what I did yesterday afternoon", ("24 12", "24 18")),
        ("what was I doing last night?", ("24 18", "25 00")),
        ("what did I do the day before yesterday?", ("23 00", "24 00")),
        ("what did I do on Friday evening?", ("23 18", "24 00")),
        ("τι έκανα χθες το πρωί;", ("24 04", "24 12")),
        ("τι έκανα την Πέμπτη;", ("22 00", "23 00")),
        ("what did I do with my keys?", None),
        ("what did I do in the war?", None),
    ],
)
def test_a_part_of_a_day_is_cut_in_the_households_zone_on_the_day_that_clocks_change(asked, hours):
    zone, now = ZoneInfo("Europe/Athens"), datetime(2026, 10, 25, 15, tzinfo=UTC)
    period = period_in(text_of(asked), phrasebook(language_of(asked)), now, zone)
    assert (period and tuple(f"{each.astimezone(zone):%d %H}" for each in (period.start, period.end))) == hours


def test_every_language_has_every_pattern_and_sentence():
    def keys(table):
        return {
            key: keys(each) if isinstance(each, dict) and key not in {"yours", "arrived"} else None
            for key, each in table.items()
        }

    english, *others = map(phrasebook, LANGUAGES)
    for book in others:
        assert book.patterns.keys() == english.patterns.keys()
        assert keys(book.say._table) == keys(english.say._table)  # noqa: SLF001
