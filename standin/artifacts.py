"""What `actions/upload-artifact` leaves behind."""

from dataclasses import dataclass
from datetime import datetime

from standin.shapes import Json, timestamp


@dataclass
class Artifact:
    id: int  # of its run too
    name: str
    archive: bytes
    created_at: datetime
    event: str
    branch: str
    head_repository_id: int  # a fork's, in the run of a pull request from there
    expired: bool = False

    def json(self) -> Json:
        run = {"id": self.id, "head_repository_id": self.head_repository_id, "head_branch": self.branch}
        shown = {"id": self.id, "name": self.name, "size_in_bytes": len(self.archive), "expired": self.expired}
        return shown | {"created_at": timestamp(self.created_at), "workflow_run": run}
