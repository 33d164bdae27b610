from bot.delivery.rate_limit import RateLimit


def test_after_a_burst_writes_are_evenly_spaced():
    limit = RateLimit(per_second=2)
    assert [limit.reserve(10) for _ in range(7)] == [10, 10, 10, 10.5, 11, 11.5, 12]


def test_writes_that_did_not_wait_hold_up_the_next_only_briefly():
    limit = RateLimit(per_second=1)
    for _ in range(100):
        limit.note(5)
    assert limit.reserve(5) == 6


def test_a_quiet_spell_saves_up_no_more_than_one_burst():
    limit = RateLimit(per_second=1)
    assert [limit.reserve(now) for now in (0, 0, 0, 60, 60, 60, 60)][3:] == [60, 60, 60, 61]


def test_a_clock_that_is_set_back_holds_nothing_up():
    limit = RateLimit(per_second=3)
    assert [limit.reserve(now) for now in (900, 900, 900, 5)][-1] == 5
