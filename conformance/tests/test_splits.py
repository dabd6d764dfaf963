import contextlib
import io
import unittest

from testbed.case import Case, Message, Outcome, Recording, Versions
from testbed.generator import KINDS
from testbed.hardware import Host
from testbed.prediction import Prediction
from testbed.splits import MOST_JOBS, judge

SIZES = [10, 1000]
SMALL = Message(10, {"eth0": 10})
LARGE = Message(1000, {"eth0": 600, "eth1": 400})


def predicting(messages, risks=(), from_message=1):
    """A btlsim that predicts these splits, and warns once it is asked for that many messages."""
    return lambda sizes: Prediction(messages[: len(sizes)], set(risks) if len(sizes) >= from_message else set())


def judged(recordings, predict, mca=None, ucx=None):
    """The disagreement, and how many of the recordings were needed to find it."""
    left = list(recordings)
    case = Case("test", Host("sender", []), Host("receiver", []), SIZES, mca=mca or {})
    with contextlib.redirect_stdout(io.StringIO()):
        _, problem = judge(case, Versions("4.1.4", ucx), lambda: left.pop(0), predict)
    return problem, len(recordings) - len(left)


def disagreement(recording, predict):
    return judged([recording], predict)[0]


class DisagreementTest(unittest.TestCase):
    def test_accepts_equal_splits(self):
        self.assertIsNone(disagreement(Recording([SMALL, LARGE], Outcome.FINISH), predicting([SMALL, LARGE])))

    def test_notices_one_byte(self):
        off = Message(1000, {"eth0": 601, "eth1": 399})
        problem = disagreement(Recording([SMALL, LARGE], Outcome.FINISH), predicting([SMALL, off]))
        self.assertIn("message 2 of 1000 B", problem)

    def test_accepts_swapped_rails_only_where_ucx_shuffles_ties(self):
        swapped = predicting([SMALL, Message(1000, {"eth0": 400, "eth1": 600})])
        for ucx, accepted in [(None, False), ("1.13.1", False), ("1.15.0", True), ("1.18.1", False)]:
            with self.subTest(ucx):
                problem, _ = judged([Recording([SMALL, LARGE], Outcome.FINISH)], swapped, ucx=ucx)
                self.assertEqual(problem is None, accepted)

    def test_notices_a_missing_message(self):
        problem = disagreement(Recording([SMALL, LARGE], Outcome.FINISH), predicting([SMALL]))
        self.assertIn("prediction is nothing", problem)

    def test_wants_a_warning_of_the_right_kind_for_the_failing_message(self):
        hung = Recording([SMALL], Outcome.HANG)
        self.assertIsNone(disagreement(hung, predicting([SMALL, LARGE], [Outcome.HANG], from_message=2)))
        self.assertIn("no warning", disagreement(hung, predicting([SMALL, LARGE])))
        self.assertIn("no warning", disagreement(hung, predicting([SMALL, LARGE], [Outcome.CRASH], 2)))

    def test_refuses_a_warning_for_messages_that_arrived(self):
        alarmist = predicting([SMALL, LARGE], [Outcome.HANG])
        self.assertIn("arrived", disagreement(Recording([SMALL, LARGE], Outcome.FINISH), alarmist))
        self.assertIn("arrived", disagreement(Recording([SMALL], Outcome.HANG), alarmist))

    def test_accepts_a_warning_for_a_job_that_survived_a_dropped_connection(self):
        lucky = Recording([SMALL, LARGE], Outcome.FINISH, dropped_connection=True)
        self.assertIsNone(disagreement(lucky, predicting([SMALL, LARGE], [Outcome.HANG])))


class RetryTest(unittest.TestCase):
    LINKS = {"btl_tcp_links": "2"}
    HUNG = Recording([SMALL], Outcome.HANG)
    FINISHED = Recording([SMALL, LARGE], Outcome.FINISH)

    def test_tries_again_after_an_unforeseen_hang_with_several_links(self):
        self.assertEqual(judged([self.HUNG, self.FINISHED], predicting([SMALL, LARGE]), self.LINKS), (None, 2))

    def test_counts_a_hang_that_comes_every_time(self):
        problem, jobs = judged([self.HUNG] * MOST_JOBS + [self.FINISHED], predicting([SMALL, LARGE]), self.LINKS)
        self.assertIn("no warning", problem)
        self.assertEqual(jobs, MOST_JOBS)

    def test_tries_nothing_else_again(self):
        for why, first, mca in [
            ("one link", self.HUNG, {}),
            ("a wrong byte count", Recording([Message(10, {"eth1": 10})], Outcome.HANG), self.LINKS),
            ("a crash", Recording([SMALL], Outcome.CRASH), self.LINKS),
        ]:
            with self.subTest(why):
                problem, jobs = judged([first, self.FINISHED], predicting([SMALL, LARGE]), mca)
                self.assertIsNotNone(problem)
                self.assertEqual(jobs, 1)


class CaseTest(unittest.TestCase):
    def test_a_printed_failure_can_be_run_again(self):
        versions = Versions("4.1.4", "1.13.1")
        for random_case in KINDS.values():
            for number in range(50):
                case = random_case(1, number)
                arrived = [Message(size, {}) for size in case.sizes[:-1]]
                self.assertEqual(Case.from_json(case.to_json(versions, Recording(arrived, Outcome.HANG))), case)

    def test_overlaid_settings_beat_a_hosts_own(self):
        sender = Host("sender", [], env={"UCX_MAX_RNDV_RAILS": "1", "UCX_TLS": "rc"})
        tuned = Case("test", sender, Host("receiver", []), SIZES).overlaid({}, {"UCX_MAX_RNDV_RAILS": "4"})
        self.assertEqual(tuned.env | tuned.sender.env, {"UCX_MAX_RNDV_RAILS": "4", "UCX_TLS": "rc"})
