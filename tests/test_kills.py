from tests.benchmarks.kills import kill_often


def test_a_killed_app_comes_back_with_at_most_the_last_action_missing(home):
    faults, _ = kill_often(home, kills=2)
    assert faults == []
