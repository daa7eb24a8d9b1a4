"""A real Dask cluster, with worker processes, on the loopback interface."""

import json
import os
import socket
import warnings
from contextlib import contextmanager
from pathlib import Path

import dask
import psutil
import pytest
from distributed import Client, LocalCluster
from photos import MODEL, portrait, run, save

from cascadexml import CascadeXMLError, Detector
from cascadexml.cli.scheduler import connect
from cascadexml.parallel import map_in_order


def local_cluster(workers):
    return LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
        scheduler_kwargs={"dashboard": False},
    )


@pytest.fixture(scope="module")
def client():
    with local_cluster(workers=2) as cluster, Client(cluster, set_as_default=False) as client:
        yield client


@pytest.fixture
def paths(tmp_path, monkeypatch):
    """Relative to a working folder that the workers do not share."""
    monkeypatch.chdir(tmp_path)
    return [save(Path(f"photos/{shift}.png"), portrait(shift)) for shift in range(0, 60, 5)]


def test_commands_give_the_local_results(client, paths):
    address = client.scheduler.address
    Path("photos/broken.png").write_text("not a picture")
    local = run("detect", MODEL, "photos", "--crops", "here", "--save-labels", "labels.txt")
    remote = run("detect", MODEL, "photos", "--crops", "there", "--scheduler", address)
    assert (remote.exit_code, remote.stdout) == (2, local.stdout)
    assert "broken.png" in remote.stderr
    assert Path("there/55_1.png").read_bytes() == Path("here/55_1.png").read_bytes()

    evaluate = ["evaluate", MODEL, "--labels", "labels.txt", "--json"]
    remote = run(*evaluate, "--scheduler", address)
    assert (remote.exit_code, remote.stdout) == (0, run(*evaluate).stdout)


def test_diff_runs_on_workers_that_have_the_same_opencv(client, paths, monkeypatch):
    def compared(*options):
        result = run("diff", MODEL, *paths[:4], "--json", *options)
        lines = map(json.loads, result.stdout.splitlines())
        return result.exit_code, [(each["image"], each["raw_windows"]) for each in lines]

    local = compared()
    assert (local[0], len(local[1])) == (0, 4)
    assert compared("--scheduler", client.scheduler.address) == local
    monkeypatch.setattr("cv2.__version__", "4.0.0")
    result = run("diff", MODEL, paths[0], "--scheduler", client.scheduler.address)
    assert (result.exit_code, result.stdout) == (2, "")
    assert "install 4.0.0 on each" in result.stderr


def test_results_survive_the_death_of_a_worker(client, paths):
    detector = Detector(MODEL)
    workers = client.run(os.getpid)

    def images():
        for index, path in enumerate(paths * 8):
            if index == 30:  # with tasks running, queued and waiting to be fetched
                psutil.Process(min(workers.values())).kill()
            yield path

    found = list(detector.detect_many(images(), executor=client.get_executor(pure=False)))
    assert found == [detector.detect(path) for path in paths] * 8
    assert set(client.run(os.getpid).values()) != set(workers.values())


def test_another_version_on_the_cluster_is_refused(client, paths, monkeypatch):
    monkeypatch.setattr("cascadexml.cli.scheduler.__version__", "99.0")
    result = run("detect", MODEL, "photos", "--scheduler", client.scheduler.address)
    assert (result.exit_code, result.stdout) == (2, "")
    assert "install 99.0 on the scheduler and on every worker" in result.stderr


@contextmanager
def dasks_own_executor(address):
    with Client(address, set_as_default=False) as client:
        yield client.get_executor(pure=False)


@pytest.mark.filterwarnings("ignore:the Dask cluster has no worker")
@pytest.mark.parametrize("executor_at", [connect, dasks_own_executor])
def test_a_lost_scheduler_is_an_error_and_no_hang(paths, executor_at):
    def run_while_it_stops(cluster):
        def images():
            yield paths[0]
            cluster.close()

        with executor_at(cluster.scheduler_address) as executor:
            list(Detector(MODEL).detect_many(images(), executor=executor))

    with local_cluster(workers=0) as cluster, pytest.raises(CascadeXMLError, match="stopped"):
        run_while_it_stops(cluster)


@pytest.mark.parametrize("executor_at", [connect, dasks_own_executor])
def test_the_loss_of_the_last_worker_is_reported_and_a_new_one_finishes_the_job(
    monkeypatch, executor_at
):
    def start_a_worker(message, *_):
        if "dask worker tcp://" in str(message):
            notices.append(message)
            cluster.scale(1)

    notices = []
    monkeypatch.setattr("cascadexml.cluster._SECONDS_BETWEEN_CHECKS", 0.05)
    with (
        local_cluster(workers=0) as cluster,
        executor_at(cluster.scheduler_address) as executor,
        warnings.catch_warnings(action="default"),
    ):
        warnings.showwarning = start_a_worker
        assert list(map_in_order(abs, [-7], executor)) == [7]
        cluster.scale(0)
        cluster.sync(cluster._correct_state)
        assert list(map_in_order(abs, [-8], executor)) == [8]
    assert len(notices) == 2


def test_an_absent_scheduler_is_one_line(paths):
    with socket.socket() as unused, dask.config.set({"distributed.comm.timeouts.connect": "0.3s"}):
        unused.bind(("127.0.0.1", 0))
        address = "tcp://{}:{}".format(*unused.getsockname())
        result = run("detect", MODEL, "photos", "--scheduler", address)
    assert result.exit_code == 2
    assert f"no Dask scheduler answers at {address}" in result.stderr
