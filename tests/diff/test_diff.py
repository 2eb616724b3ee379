import json
import sys

import pytest

from tlsproof.operations import OPERATIONS

TLSPROOF = [sys.executable, "-m", "tlsproof"]
HELLO = """
import json, sys, time
def answer(request, **fields):
    print(json.dumps({"id": request["id"], **fields}), flush=True)
answer(json.loads(input()), name="faulty", ops=["x25519"])
print("last words", file=sys.stderr, flush=True)
"""


def each_request(fields):
    return f"{HELLO}for line in sys.stdin: answer(json.loads(line), {fields})"


@pytest.fixture
def diff(tlsproof):
    def run(script, *options):
        return tlsproof("diff", *options, "--", sys.executable, "-c", script)

    return run


@pytest.mark.parametrize("name", ["spec", "jasmin", "openssl"])
def test_the_shipped_adapters_pass(tlsproof, name):
    done = tlsproof("diff", "--json", "--", *TLSPROOF, "adapter", name)
    report = json.loads(done.stdout)
    assert (done.returncode, report["failed"]) == (0, 0)
    assert report["passed"] > 0
    assert (report["skipped"] > 0) == (name == "openssl")


def test_an_adapter_answers_bad_requests_and_goes_on(tlsproof):
    requests = 'junk\n{"id": 1, "op": "x25519"}\n{"id": 2, "op": "no"}\n{"id": 3, "op": "hello"}\n'
    done = tlsproof("adapter", "spec", input=requests)
    junk, incomplete, unknown, hello = map(json.loads, done.stdout.splitlines())
    assert "error" in junk
    assert "scalar" in incomplete["error"]
    assert unknown == {"id": 2, "unsupported": True}
    assert hello["ops"] == list(OPERATIONS)


@pytest.mark.parametrize("fields", ["shared='11' * 32", "error='no'"])
def test_wrong_answers_are_a_disagreement(diff, fields):
    done = diff(each_request(fields), "--json")
    assert done.returncode == 1
    assert json.loads(done.stdout)["failures"][0]["op"] == "x25519"


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (HELLO + "sys.exit(3)", "exited with status 3"),
        (HELLO + "import os; os.abort()", "killed by signal"),
        (HELLO + "time.sleep(600)", "did not answer"),
        (HELLO + "while True: print('x' * 9999, end='')", "more than"),
        (HELLO + "print('junk', flush=True); input()", "no JSON object"),
        (HELLO + "input(); answer({'id': 99})", "repeating its id"),
        (each_request("shared='zz'"), "without hex"),
    ],
)
def test_a_broken_adapter_is_named_with_its_standard_error(diff, script, cause):
    done = diff(script, "--timeout", "3")
    assert done.returncode == 2
    assert cause in done.stderr
    assert "last words" in done.stderr


def test_comparing_nothing_is_no_pass(diff):
    done = diff(each_request("unsupported=True"))
    assert done.returncode == 2
    assert "nothing was compared" in done.stderr


def test_a_missing_program_is_named(tlsproof):
    done = tlsproof("diff", "--", "no-such-adapter")
    assert done.returncode == 2
    assert "no-such-adapter" in done.stderr
