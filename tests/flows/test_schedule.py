from datetime import UTC, datetime

import pytest

import parscore
from parscore import UserError
from parscore.flows.schedule import next_run
from parscore.warehouse.config import NightlyConfig


@pytest.mark.parametrize(("month", "utc_hour"), [(1, 19), (7, 20)])
def test_the_schedule_follows_daylight_saving(month, utc_hour):
    config = NightlyConfig(timezone="Australia/Melbourne")
    assert next_run(config, datetime(2025, month, 1, tzinfo=UTC)) == datetime(2025, month, 1, utc_hour, tzinfo=UTC)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"cron": "6am"}, "not a cron schedule"),
        ({"cron": "0 25 * * *"}, "not a cron schedule"),
        ({"cron": "0 6 30 2 *"}, "not a cron schedule"),
        ({"cron": "0 0 6 * * *"}, "not a cron schedule"),
        ({"timezone": "Melbourne"}, "not a time zone"),
        ({"timezone": "Australia"}, "not a time zone"),
    ],
)
def test_a_bad_schedule_is_refused_before_anything_starts(tmp_path, options, message):
    with pytest.raises(UserError, match=message):
        parscore.nightly(home=tmp_path, **options)
    assert list(tmp_path.iterdir()) == []
