import gc
import threading
import weakref


class Knot:
    def __init__(self):
        self.itself = self


def test_a_workers_garbage_is_collected_on_the_ui_thread(qtbot):
    threads = []

    def litter():
        weakref.finalize(Knot(), lambda: threads.append(threading.current_thread()))
        for _ in range(10_000):
            Knot()

    qtbot.waitUntil(lambda: gc.get_freeze_count() > 0)
    (worker := threading.Thread(target=litter)).start()
    worker.join()
    qtbot.waitUntil(lambda: bool(threads))
    assert threads == [threading.main_thread()]


def test_closing_lets_the_old_window_be_collected(qtbot, interpreter):
    knot = weakref.ref(held := Knot())
    qtbot.waitUntil(lambda: gc.get_freeze_count() > 0)
    del held
    interpreter.close()
    gc.collect()
    assert knot() is None and gc.isenabled()
