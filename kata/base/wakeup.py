"""Make sure that a signal is handled while the main thread waits.

Python runs a handler only in the main thread. A signal that reaches another thread, or comes just
as the main one starts to wait, would lie unnoticed until that wait was over.
"""

import _thread
import os
import signal
import time
from functools import cache

NUDGE = signal.SIGURG  # it does nothing but break a wait


@cache
def wake_on(*signals: int) -> None:
    main = _thread.get_ident()
    caught, wake = os.pipe()
    os.set_blocking(wake, False)

    def nudge() -> None:
        while number := os.read(caught, 1):
            if number[0] in (*signals, NUDGE):  # one nudge leads to the next: it too can be missed
                time.sleep(0.05)
                signal.pthread_kill(main, NUDGE)

    signal.signal(NUDGE, lambda *_: None)
    signal.set_wakeup_fd(wake, warn_on_full_buffer=False)
    os.register_at_fork(after_in_child=lambda: signal.set_wakeup_fd(-1))
    _thread.start_new_thread(nudge, ())  # not counted as a thread, since it holds no lock
