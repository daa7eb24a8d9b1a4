"""Mining on a real Dask cluster on this machine."""

import os

import psutil
from cascadexml.trainer import Progress, load_training_data, train
from PIL import Image
from test_cluster import client  # noqa: F401
from toy_problem import objects, scenes


def test_a_cluster_trains_the_same_file_even_if_a_worker_dies(client, tmp_path, monkeypatch):  # noqa: F811
    monkeypatch.chdir(tmp_path)  # which the workers do not share
    for index, scene in enumerate(scenes(100, (40, 30))):
        Image.fromarray(scene).save(f"{index}.png")
    data = load_training_data(objects(200), ".")
    options = {"stages": 3, "negatives_per_stage": 2000, "positives_per_stage": 300}
    doomed = [min(client.run(os.getpid).values())]

    def kill_while_mining(event):
        if isinstance(event, Progress) and event.task == "mining" and doomed:
            assert event.done < event.total
            psutil.Process(doomed.pop()).kill()

    remote = train(data, executor=client.get_executor(), progress=kill_while_mining, **options)
    assert not doomed
    assert remote.cascade.to_xml() == train(data, **options).cascade.to_xml()
