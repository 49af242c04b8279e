from pathlib import Path

import pytest

from demo import checks
from demo.family import NORA
from homesense.domain.reading import Dimension

pytestmark = [pytest.mark.e2e, pytest.mark.asyncio(loop_scope="session")]


async def test_the_sentinels_are_devices(home):
    await checks.check_sentinels(home)


async def test_the_week_lights_the_lamps(lit_home):
    await checks.check_sensors(lit_home)


async def test_the_indices_have_long_term_statistics(lit_home):
    admin, indices = lit_home.admin, {f"sensor.homesense_{dimension}" for dimension in Dimension}
    states = await admin.states()
    assert {states[index]["attributes"]["state_class"] for index in indices} == {"measurement"}
    known = await admin.command("recorder/list_statistic_ids", statistic_type="mean")
    assert indices <= {each["statistic_id"] for each in known}
    # Home Assistant also lists the statistics of removed sensors, such as those of another test's sentinel.
    faults = await admin.command("recorder/validate_statistics")
    assert not {sensor: fault for sensor, fault in faults.items() if sensor in states}


async def test_a_conversation_follows_its_people_between_rooms(lit_home):
    exchanges = (await lit_home.logins[NORA].command("homesense/residents/exchanges"))["exchanges"]
    assert max(len(each["rooms"]) for each in exchanges) > 1


async def test_home_assistant_finds_no_fault_with_the_integration(lit_home):
    # Deprecations and blocking calls are reported as "Detected ...". An outage is logged with no traceback.
    # The checkout's own name is in the path of every traceback.
    logged, checkout = await lit_home.admin.command("system_log/list"), str(Path(__file__).parents[2])
    ours = [each for each in logged if "homesense" in str(each).replace(checkout, "")]
    assert not [each for each in ours if each["exception"] or "Detected" in str(each["message"])]
