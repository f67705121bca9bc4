from pathlib import Path

import pytest

from bot.extract.data_files import read_data_file
from bot.triage.reply import remedies
from tests.triage.reply.test_steps import reply, visible

EXAMPLES = [each["example"] for each in read_data_file(Path(remedies.__file__).with_name("remedies.yml"))]
OTHER = "Oil the sprocket."
UPGRADE = "Try the newest release."


@pytest.mark.parametrize(
    ("step", "words"),
    [
        *EXAMPLES,
        (UPGRADE, "Updating to the latest release did not help."),
        ("Check that `xxd -l 8 model.bin` ends in `AB12`.", "```\n$ xxd -l 8 mine.bin\n```"),
    ],
)
def test_a_spent_remedy_gives_way_to_the_next_step(step, words):
    assert step in visible(reply([step, OTHER]))
    shown = visible(reply([step, OTHER], words))
    assert step not in shown
    assert OTHER in shown


@pytest.mark.parametrize(
    ("step", "words"),
    [
        (UPGRADE, "I have not tried the latest release."),
        (UPGRADE, "Is it fixed with the latest release?"),
        (UPGRADE, "- [x] I am running the latest code."),
        (UPGRADE, "I use the latest NVIDIA driver."),
        ("Update to 1.4.2 or later.", "I am on the latest release."),
        ("Reduce the batch size.", "`train --batch-size 16`"),
        ("Compare the file's size with the published one.", "The checksum does not match."),
    ],
)
def test_a_remedy_that_is_only_talked_about_stays(step, words):
    assert step in visible(reply([step], words))
