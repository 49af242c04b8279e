"""The family's week. Only its sound reaches the engine."""

from datetime import time

from demo.family import KITCHEN, LIVING_ROOM, NORA, PIP, STUDY, THEO, Scene

WEEK = (
    Scene(
        "Breakfast",
        7,
        time(7, 40),
        (
            (THEO, KITCHEN, "Good morning, love. I made your coffee, and I saved you the last pancake."),
            (NORA, KITCHEN, "Oh, you are a darling. What did I do to deserve you?"),
            (THEO, KITCHEN, "You were up so late working. I thought you could use some looking after."),
            (NORA, KITCHEN, "Thank you. Come here and give me a hug before you go."),
        ),
    ),
    Scene(
        "The cat in the laundry",
        7,
        time(18, 15),
        (
            (PIP, LIVING_ROOM, "Dad, come and look! The cat is asleep with your sock on his head."),
            (THEO, LIVING_ROOM, "That is the funniest thing I have seen all year. He looks like a chef."),
            (PIP, LIVING_ROOM, "Stop it, I can't breathe, I'm laughing too much."),
            (THEO, LIVING_ROOM, "Quick, take a picture. That is going on every birthday card we send."),
        ),
    ),
    Scene(
        "Who drives where",
        6,
        time(8, 5),
        (
            (NORA, KITCHEN, "What time does your rehearsal finish this afternoon?"),
            (PIP, KITCHEN, "About half past five, at the side entrance by the gym."),
            (NORA, KITCHEN, "Then I'll collect you on my way back from the supermarket."),
            (PIP, KITCHEN, "All right. We need rice and washing powder, by the way."),
        ),
    ),
    Scene(
        "Pip gets the part",
        6,
        time(19, 0),
        (
            (PIP, LIVING_ROOM, "Guess what! I got the part! I'm going to be the pirate queen!"),
            (NORA, LIVING_ROOM, "Oh, that's wonderful news! I am so proud of you, sweetheart."),
            (THEO, LIVING_ROOM, "Hooray for the pirate queen! This calls for ice cream."),
            (PIP, LIVING_ROOM, "I'm so happy. Thank you both for practising with me every night."),
            (NORA, LIVING_ROOM, "We loved every minute of it. You worked so hard for this."),
        ),
    ),
    Scene(
        "Looking for the glasses",
        5,
        time(17, 30),
        (
            (THEO, KITCHEN, "Nora, have you seen my reading glasses anywhere?"),
            (NORA, KITCHEN, "Not in here. Come on, I'll help you look for them."),
            (THEO, LIVING_ROOM, "They aren't on the sofa, and they aren't under the newspaper."),
            (NORA, LIVING_ROOM, "Then they must be on your desk. Let's try the study."),
            (NORA, STUDY, "Oh, Theo, you silly goose. They have been on your head the whole time!"),
            (THEO, STUDY, "Brilliant work, detective! Whatever would I do without you?"),
        ),
    ),
    Scene(
        "Not now",
        4,
        time(16, 45),
        (
            (PIP, STUDY, "Dad, can I show you the costume I drew? I spent all afternoon on it."),
            (THEO, STUDY, "Not now, Pip. I'm busy with these emails."),
            (PIP, STUDY, "It would only take a minute. I really wanted to know what you think."),
            (THEO, STUDY, "I said not now. Just leave it and shut the door behind you."),
            (PIP, STUDY, "Fine, forget it. It doesn't matter anyway."),
        ),
    ),
    Scene(
        "The electricity bill",
        4,
        time(20, 10),
        (
            (NORA, KITCHEN, "You forgot the electricity bill again. I asked you three times, Theo."),
            (THEO, KITCHEN, "Don't start on me. You are always looking for something I did wrong."),
            (NORA, KITCHEN, "Because you never listen! I am sick of doing everything in this house."),
            (THEO, KITCHEN, "That is completely unfair, and you know it. Stop shouting at me."),
            (NORA, KITCHEN, "I'm furious with you. I can't rely on you for anything."),
        ),
    ),
    Scene(
        "Making up",
        4,
        time(21, 25),
        (
            (THEO, LIVING_ROOM, "I'm sorry about earlier. You were right, and I've paid it now."),
            (NORA, LIVING_ROOM, "I'm sorry too. I was tired, and I said things I didn't mean."),
            (THEO, LIVING_ROOM, "You do carry a lot. Let me take over the bills from now on."),
            (NORA, LIVING_ROOM, "Thank you. I hate it when we fight. I love you, you know."),
        ),
    ),
    Scene(
        "The costume, at last",
        3,
        time(17, 50),
        (
            (THEO, STUDY, "I'm sorry I sent you away yesterday. May I see that drawing now?"),
            (PIP, STUDY, "Really? Here it is. The hat has a pocket for the parrot."),
            (THEO, STUDY, "It's marvellous, Pip. You have such an imagination. Shall we sew it together?"),
            (PIP, STUDY, "Yes please! I'd love that. You're the best, Dad."),
        ),
    ),
    Scene(
        "The plumber and the bins",
        2,
        time(8, 20),
        (
            (THEO, KITCHEN, "The plumber is coming tomorrow between nine and eleven."),
            (NORA, KITCHEN, "I can work from home until lunch. Is it the green bin this week?"),
            (THEO, KITCHEN, "Yes, the green one. I'll put it out when I leave."),
            (NORA, KITCHEN, "Good. The car keys are in the bowl by the door."),
        ),
    ),
    Scene(
        "First night nerves",
        2,
        time(20, 40),
        (
            (PIP, LIVING_ROOM, "Mum, what if I forget all my lines in front of everybody?"),
            (NORA, LIVING_ROOM, "Come and sit with me, my love. It's natural to feel nervous."),
            (NORA, LIVING_ROOM, "Whatever happens on that stage, we will be there, and we will love you."),
            (PIP, LIVING_ROOM, "Thanks, Mum. I always feel better when I talk to you."),
        ),
    ),
    Scene(
        "The leaning cake",
        1,
        time(11, 0),
        (
            (NORA, KITCHEN, "Ladies and gentlemen, I give you the leaning tower of chocolate cake!"),
            (PIP, KITCHEN, "That's hilarious! It looks like it's trying to escape from the plate."),
            (THEO, KITCHEN, "Stand back, everyone. I shall bravely eat the dangerous side."),
            (PIP, KITCHEN, "Not without me, you won't! This is the best breakfast ever."),
            (NORA, KITCHEN, "You two make me laugh so much. Go on, fetch the forks."),
        ),
    ),
    Scene(
        "After the walk",
        1,
        time(19, 30),
        (
            (NORA, LIVING_ROOM, "What a lovely day that was. I really enjoyed our walk by the river."),
            (THEO, LIVING_ROOM, "So did I. There is nobody I would rather get rained on with."),
            (NORA, LIVING_ROOM, "Your hands are freezing, my dear. Come under the blanket with me."),
            (THEO, LIVING_ROOM, "That's much better. I'm a very lucky man."),
        ),
    ),
)
