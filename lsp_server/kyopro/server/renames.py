"""A solution that is renamed in the editor takes its cases along."""

from __future__ import annotations

from lsprotocol import types

from kyopro.errors import KyoproError
from kyopro.server.buffers import path_of, uri_of
from kyopro.server.session import WARNING, Session


class Renames:
    def __init__(self, session: Session) -> None:
        self.session = session
        files = types.FileOperationPattern("**/*", types.FileOperationPatternKind.File)
        options = types.FileOperationRegistrationOptions([types.FileOperationFilter(files, "file")])
        session.feature(types.WORKSPACE_DID_RENAME_FILES, self._renamed, options)

    def _renamed(self, params: types.RenameFilesParams) -> None:
        from kyopro.receive.moving import move_cases

        for file in params.files:
            old, new = path_of(file.old_uri), path_of(file.new_uri)
            try:
                if old and new and move_cases(old, new):
                    self.session.connection.tell("kyopro/casesChanged", {"uri": uri_of(new)})
                    self.session.refresh_lenses()
            except (KyoproError, OSError) as error:
                self.session.show(f"the test cases were not moved: {error}", WARNING)
