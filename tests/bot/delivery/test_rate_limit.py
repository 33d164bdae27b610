from bot.delivery.rate_limit import RateLimit


def test_after_a_burst_writes_wait_their_turn():
    limit = RateLimit(per_second=2)
    assert [limit.reserve(10) for _ in range(7)] == [10, 10, 10, 11.5, 11.5, 11.5, 13]


def test_each_write_waits_only_for_the_third_before_it():
    limit = RateLimit(per_second=1)
    assert [limit.reserve(now) for now in (0, 1, 2, 2, 2, 2)] == [0, 1, 2, 3, 4, 5]


def test_a_quiet_spell_saves_up_no_more_than_one_burst():
    limit = RateLimit(per_second=3)
    assert [limit.reserve(now) for now in (0, 0, 0, 60, 60, 60, 60)][3:] == [60, 60, 60, 61]


def test_a_clock_that_is_set_back_holds_nothing_up():
    limit = RateLimit(per_second=3)
    assert [limit.reserve(now) for now in (900, 900, 900, 5)][-1] == 5
