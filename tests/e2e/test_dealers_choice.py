"""A night of dealer's choice."""

from tests.e2e.night import hand_in


def question_in(group):
    return next((each for each in group.messages if "What's the game?" in each.text), None)


def shows_hand(group, number):
    return any(f"Hand {number} ·" in each.text for each in group.messages)


def asked(group, people):
    return next(person for person in people if person.name in question_in(group).text)


async def test_each_dealer_calls_a_game_and_a_restart_loses_no_call(night):
    group, *people = await night.table("Ala", "Bob", stakes="choice", deal=False)
    await people[0].say("/deal", group)
    callers = []
    for number, game in enumerate(("Baseball", "Five Card Stud", "Follow the Queen"), 1):
        await night.until(lambda: question_in(group), within=10)
        question, dealer = question_in(group), asked(group, people)
        [other] = (person for person in people if person is not dealer)
        assert f"Waiting for {dealer.name}" in (await other.tap(game, question)).text
        if number == 2:
            await night.restart(down_for=120)
            await night.wait(10)
            assert question_in(group).id == question.id
            assert "Result" in hand_in(group).text
        await dealer.tap(game, question)
        await night.until(lambda n=number: shows_hand(group, n), within=15)
        assert game in hand_in(group).text
        await night.until(lambda: not question_in(group), within=10)
        await night.check_down(group, people)
        callers.append(dealer.name)
    assert callers in (["Ala", "Bob", "Ala"], ["Bob", "Ala", "Bob"])

    assert await night.until(lambda: shows_hand(group, 4), within=25) > 10
    assert "Baseball" in hand_in(group).text
