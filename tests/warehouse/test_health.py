from datetime import UTC, date, datetime

import pytest

from parscore import UserError
from parscore.warehouse.config import ChecksConfig
from parscore.warehouse.fetch.log import FetchRecord
from parscore.warehouse.health import fetch_problems, refuse_far_fewer, stale_results
from parscore.warehouse.settings import Settings


@pytest.mark.parametrize(("before", "fewest"), [(10_000, 9_800), (40, 35)])
def test_a_few_matches_may_be_withdrawn_but_not_more(tmp_path, before, fewest):
    settings = Settings.load(tmp_path)
    refuse_far_fewer({"T20 matches": before}, {"T20 matches": fewest}, settings)
    with pytest.raises(UserError, match="--accept-fewer"):
        refuse_far_fewer({"T20 matches": before}, {"T20 matches": fewest - 1, "AFL games": 16_000}, settings)


def test_each_sport_has_its_own_idea_of_stale():
    latest = {"t20": date(2025, 1, 1), "afl": date(2024, 9, 28)}
    assert list(stale_results(latest, ChecksConfig(), date(2025, 1, 31))) == []
    [problem] = stale_results(latest, ChecksConfig(), date(2025, 2, 1))
    assert "T20 result is from 2025-01-01, 31 days ago" in problem.message
    assert list(stale_results(latest, ChecksConfig(t20_stale_days=0), date(2025, 2, 1))) == []


def test_fetches_that_have_stopped_are_noticed():
    log = {"people.csv": FetchRecord("address", confirmed_at="2025-01-01T06:00:00+00:00")}
    assert list(fetch_problems(log, ChecksConfig(), datetime(2025, 1, 3, 7, tzinfo=UTC))) == []
    [problem] = fetch_problems(log, ChecksConfig(), datetime(2025, 1, 4, 7, tzinfo=UTC))
    assert "for 3 days" in problem.message
