"""Keeping memories, and finding them again."""

import zlib

import numpy as np
import pytest

from homesense.ask.meanings import Meanings
from homesense.care.memory.encoders import Encoder, Encoders
from homesense.care.memory.search import Search
from homesense.domain.companion import Profile
from homesense.domain.errors import ModelError, NotFoundError
from homesense.store import profiles
from tests.app.callers import ADMIN, ANA, BEN, NOBODY

MEMORIES = "residents/me/memories"
LIFE = (
    "We spent our honeymoon at a boarding house in Whitby.",
    "Penicillin brings me out in a rash.",
    "Our puppy chewed the vicar's hat.",
    "I sewed costumes for the pantomime.",
    "Ο παππούς μου ψάρευε χταπόδια κάθε πρωί.",
    "Έμαθα να χορεύω στο πανηγύρι του χωριού.",
)


class Wordy:
    """An encoder that knows words, and that a dog is a puppy."""

    def meanings(self, texts):
        rows = np.zeros((len(texts), 256), np.float32)
        for row, text in zip(rows, texts, strict=True):
            for word in text.lower().strip(".?").replace("dog", "puppy").replace("octopus", "χταπόδια").split():
                row[zlib.crc32(word.encode()) % 256] += 1
        return rows / np.linalg.norm(rows, axis=1, keepdims=True)


def refused():
    raise ModelError("the hub refused")


def search_with(aided, english=Wordy, multilingual=Wordy, name="english"):
    using = Encoders([Encoder(name, Meanings(english))], Encoder("multilingual", Meanings(multilingual)))
    aided.care.memories.search = search = Search(aided.house, using)
    while search.index():
        pass


def keep(aided, *texts, importance=0.5):
    return [aided.care.memories.add(aided.ids["Ana"], text, importance=importance, room=None) for text in texts]


def relevant(aided, text, most=5):
    return [each.text for each in aided.care.memories.relevant(aided.ids["Ana"], text, most)]


def models(aided):
    return {row[0] for row in aided.house.store.notes.run("SELECT model FROM memory_vectors")}


def test_a_memory_is_told_read_back_and_deleted_by_voice(aided):
    assert aided.tell("Remember that Rosa's dog is called Biscuit.") == "I'll remember that."
    told = "The closest I have is what you told me today at 18:01: Rosa's dog is called Biscuit."
    assert aided.tell("What did I tell you about Rosa's dog?") == told
    assert aided.tell("Delete that memory.") == "I've deleted that memory."
    assert aided.tell("what do you remember about Rosa?") == "I have nothing about that."
    assert not aided.holding("Biscuit")


@pytest.mark.parametrize(
    "said",
    ["remember to buy milk", "remember when we went to Whitby?", "do you remember that day?", "delete that memory"],
)
def test_what_only_sounds_like_it_is_left_to_others(aided, said):
    assert aided.tell(said) is None


def test_only_the_resident_lists_and_deletes_their_memories(aided):
    first, second = (aided.ask(ANA, "POST", MEMORIES, {"text": text}) for text in LIFE[:2])
    assert aided.ask(ANA, "GET", MEMORIES) == {"memories": [second, first], "total": 2}
    assert aided.ask(ANA, "GET", f"{MEMORIES}?limit=1&offset=1")["memories"] == [first]
    theirs = f"residents/{aided.ids['Ana']}/memories"
    for caller in (BEN, ADMIN, NOBODY):
        assert aided.status(caller, "GET", theirs) == aided.status(caller, "DELETE", f"{theirs}/{first['id']}") == 403
    assert aided.status(BEN, "DELETE", f"{MEMORIES}/{first['id']}") == 404
    assert aided.status(BEN, "POST", MEMORIES, {"text": "He has not agreed to care"}) == 409
    assert {aided.status(ANA, "POST", MEMORIES, {"text": each}) for each in ("", "x" * 1001, "a\0", 1)} == {400}
    assert aided.status(ANA, "GET", f"{MEMORIES}?limit=0") == 400


def test_telling_it_twice_keeps_one_at_the_greater_importance(aided):
    keep(aided, *LIFE[:3])
    keep(aided, LIFE[0].upper(), importance=0.9)
    assert [each.text for each in aided.care.memories.important(aided.ids["Ana"], 2)] == [LIFE[0], LIFE[2]]
    assert len(aided.care.memories.of(aided.ids["Ana"])) == 3


def test_nothing_is_kept_for_someone_who_has_been_forgotten(aided):
    aided.house.erasure.forget_resident(aided.ids["Ana"])
    with pytest.raises(NotFoundError):
        keep(aided, LIFE[0])


def test_memories_are_found_by_meaning_once_indexed_and_a_new_one_at_once(aided):
    keep(aided, *LIFE[:2])
    assert relevant(aided, "dog") == []
    search_with(aided, multilingual=refused)
    keep(aided, LIFE[2])
    assert relevant(aided, "dog", 1) == [LIFE[2]]
    assert (models(aided), aided.aid.problems()) == ({"english"}, [])


def test_of_two_memories_that_say_the_same_the_later_is_given(aided):
    keep(aided, *LIFE)
    aided.wait(days=1)
    keep(aided, later := "Our dog once chewed the vicar's hat.")
    search_with(aided)
    found = relevant(aided, "what did our dog chew?", 3)
    assert (len(found), [each for each in found if "vicar" in each]) == (3, [later])


def test_a_relative_whom_the_profile_names_is_found_by_what_they_are(aided):
    keep(aided, *LIFE[:4], moths := "Walter hated moths.")
    search_with(aided)
    profiles.put_profile(aided.house.store.notes, aided.ids["Ana"], Profile(1, "", "Her husband Walter died in May."))
    assert relevant(aided, "my husband", 1) == [moths]


def test_a_memory_in_another_language_is_found_too(aided):
    keep(aided, *LIFE)
    search_with(aided)
    assert LIFE[4] in relevant(aided, "octopus", 2)


def test_another_models_vectors_are_made_again(aided):
    keep(aided, *LIFE[:4])
    search_with(aided, name="older")
    search_with(aided, name="newer")
    assert (models(aided), relevant(aided, "dog", 1)) == ({"newer"}, [LIFE[2]])


@pytest.mark.parametrize(("multilingual", "asked"), [(Wordy, "dog"), (refused, "puppy")])
def test_a_model_that_cannot_be_had_is_a_problem_and_a_lesser_way_goes_on(aided, multilingual, asked):
    keep(aided, *LIFE[:4])
    search_with(aided, refused, multilingual)
    assert relevant(aided, asked, 1) == [LIFE[2]]
    assert {"kind": "model_fallback", "subject": "memories", "detail": "the hub refused"} in aided.state["problems"]


@pytest.mark.models
def test_the_real_encoders_find_a_paraphrase_in_either_language(aided):
    keep(aided, *LIFE, "A rash is what I get from penicillin.")
    while aided.care.memories.search.index():
        pass
    assert relevant(aided, "Where did we go as newlyweds?", 1) == [LIFE[0]]
    assert relevant(aided, "Ποιος έπιανε ψάρια;", 1) == [LIFE[4]]
    assert sum("rash" in each for each in relevant(aided, "Which antibiotic disagrees with me?")) == 1
