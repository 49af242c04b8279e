"""Parts of the demo's week: the eight conversations on three days that the lamps need, and one to spare."""

from dataclasses import replace

from demo.week import WEEK

_LINES = {
    "Breakfast": slice(2),
    "Who drives where": slice(2),
    "Pip gets the part": slice(2),
    "Looking for the glasses": slice(2, 6),
    "The electricity bill": slice(3),
    "Making up": slice(2),
    "The costume, at last": slice(4),  # The only one between Theo and Pip alone.
    "First night nerves": slice(2, 4),
    "After the walk": slice(2),
}
SHORT_WEEK = [replace(scene, lines=scene.lines[_LINES[scene.title]]) for scene in WEEK if scene.title in _LINES]
