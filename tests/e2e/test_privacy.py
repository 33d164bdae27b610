from tests.decks import KINGS, RAGS
from tests.e2e.night import books


def stored(night):
    return b"".join(file.read_bytes() for file in night.database.parent.glob("night.db*"))


def user_id(person):
    return str(person.user.id if person.platform == "telegram" else person.id).encode()


async def ask_to_be_forgotten(night, person):
    await night.type(person, "/forgetme", None)
    return next(message for message in person.inbox if "Yes, forget me" in message.labels)


async def test_reading_the_notice_stores_nothing(night):
    ala = await night.stage.person("Ala")
    assert "/forgetme erases" in await night.type(ala, "/privacy", None)
    assert "nothing stored" in await night.type(ala, "/forgetme", None)
    assert user_id(ala) not in stored(night)


async def test_a_forgotten_person_leaves_no_trace_in_the_file_and_the_books_balance(night, rig):
    rig(KINGS, RAGS)
    group, ala, zed = await night.table("Ala", "Zebediah")
    await night.check_down(group, [ala, zed])
    await night.type(zed, "/practice", None)
    question = await ask_to_be_forgotten(night, zed)
    assert "/leave" in (await zed.tap("Yes, forget me", question)).text
    await ala.say("/close", group)  # Its recap, with their name, is still on its way.
    assert all(trace in stored(night) for trace in (b"Zebediah", user_id(zed)))
    assert "erased" in (await zed.tap("Yes, forget me", question)).text
    assert "nothing stored" in (await zed.tap("Yes, forget me", question)).text
    assert not any(trace in stored(night) for trace in (b"Zebediah", user_id(zed)))
    assert books(night) == [2_007]
    await night.restart()
    await night.wait(20)
    assert "Former player" in await night.type(ala, "/history 1", group)
    assert "Former player" not in await night.type(ala, "/top", group)
    assert "2,000" in await night.type(zed, "/balance", group)


async def test_nobody_else_can_press_the_button(telegram):
    group, ala, bob = await telegram.table("Ala", "Bob", deal=False, dms=False)
    await telegram.type(ala, "/forgetme", group)
    assert "somebody else" in await telegram.press(bob, "Yes, forget me", group)
