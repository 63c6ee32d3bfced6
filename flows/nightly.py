"""The nightly flow (fetch, build, report) and its deployment."""

import hashlib
import os
import socket
import subprocess
import sys
from collections.abc import Callable
from datetime import UTC, datetime

from prefect import flow, get_client, get_run_logger, task
from prefect.cache_policies import NO_CACHE
from prefect.runner import Runner
from prefect.runtime import flow_run
from prefect.schedules import Cron
from prefect.states import Completed, Failed, State
from prefect.types.entrypoint import EntrypointType

from parscore.flows.refresh import refresh
from parscore.warehouse.config import NightlyConfig
from parscore.warehouse.errors import UserError
from parscore.warehouse.fetch.refresh import fetch_sources
from parscore.warehouse.nights import Night, last_night, record_night
from parscore.warehouse.settings import Settings


@flow(name="nightly")
def nightly(home: str, landing: str | None = None) -> State[None]:
    """Fetch, build and report. A failed fetch fails the run, but what has landed is still built."""
    settings, due = Settings.load(home, landing), flow_run.scheduled_start_time
    if (last := last_night(settings)) and due <= last.started_at <= datetime.now(UTC):
        return Completed(name="Skipped", message="A run that started after this one was due has done its work.")
    started_at, config = datetime.now(UTC), NightlyConfig.read(settings.config)
    errors: dict[str, str] = {}

    def attempt(name: str, step: Callable[[Settings], object]) -> None:
        try:
            step(settings)
        except Exception as error:
            errors[name] = str(error)
            get_run_logger().error("Failed to %s: %s", name, error, exc_info=not isinstance(error, UserError))

    if config.fetch:
        attempt("fetch", fetch)
    attempt("build", refresh)
    if config.report and "build" not in errors:
        attempt("report", report)
    record_night(settings, Night(started_at, list(errors)))
    return Failed(message=" ".join(errors.values())) if errors else Completed()


@task(cache_policy=NO_CACHE)
def fetch(settings: Settings) -> None:
    if failed := [file for file in fetch_sources(settings) if file.problem]:
        raise UserError(f"Files that could not be fetched: {len(failed)}; for {failed[0].file}, {failed[0].problem}.")


@task(cache_policy=NO_CACHE)
def report(settings: Settings) -> None:
    # Run as a command, because the report is built on the API, which is built on the flows.
    command = [sys.executable, "-P", "-m", "parscore", "report"]
    result = subprocess.run(
        command, env=os.environ | {"PARSCORE_HOME": str(settings.home)}, capture_output=True, text=True
    )
    if result.returncode:
        raise UserError(f"The report was not written: {result.stderr.strip()[-500:]}")


def parameters(settings: Settings) -> dict[str, str | None]:
    """Return the flow's arguments. A default landing folder may be missing, so it is not passed as if chosen."""
    return {"home": str(settings.home), "landing": str(settings.landing) if settings.is_landing_set else None}


def deploy(settings: Settings, config: NightlyConfig, *, run_now: bool) -> Runner:
    """Create or update this home's deployment, and return the runner that takes its runs one at a time."""
    # Homes and machines that share a server must not take each other's runs.
    place = hashlib.sha256(os.fsencode(f"{socket.gethostname()}:{settings.home}")).hexdigest()[:8]
    runner = Runner(f"parscore-{place}", limit=1, prefetch_seconds=0)
    deployment_id = runner.add_flow(
        nightly,
        schedule=Cron(config.cron, timezone=config.timezone),
        parameters=parameters(settings),
        entrypoint_type=EntrypointType.MODULE_PATH,
    )
    if run_now:
        with get_client(sync_client=True) as client:
            client.create_flow_run_from_deployment(deployment_id)
    return runner
