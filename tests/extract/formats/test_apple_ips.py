import json

from bot.extract import extract_crashes
from bot.extract.logs.log import MAX_LINE


def thread(symbol, **keys):
    return keys | {"frames": [{"imageOffset": 100, "symbol": symbol, "imageIndex": 0}]}


def test_the_crashed_thread_is_found_far_along_its_line():
    threads = json.dumps([thread("draw")] * 200 + [thread("decode", triggered=True)])
    assert len(threads) > MAX_LINE
    (crash,) = extract_crashes(f'{{\n"threads" : {threads},\n"usedImages" : [{{"name":"libengine.dylib"}}]\n}}')
    assert (crash.culprit.function, crash.culprit.module) == ("decode", "libengine.dylib")
    (again,) = extract_crashes(crash.excerpt)
    assert (again.frames, again.fingerprint) == (crash.frames, crash.fingerprint)


def test_values_of_the_wrong_type_are_passed_over():
    frames = [{"imageOffset": 1, "symbol": 7, "imageIndex": "x"}, {"imageOffset": 2, "symbol": "run", "imageIndex": 9}]
    (crash,) = extract_crashes(json.dumps({"faultingThread": 5, "threads": [{"frames": frames}]}))
    assert [(frame.function, frame.module) for frame in crash.frames] == [(None, None), ("run", None)]
