"""A solution that is renamed in the editor takes its cases along, and may change its language."""

from __future__ import annotations

from lsprotocol import types

from kyopro.base.errors import KyoproError
from kyopro.base.text.edits import Edit, Position
from kyopro.base.text.legacy_bytes import as_unicode
from kyopro.editing.protocol import Json
from kyopro.languages.known import TEXT, language_of
from kyopro.library.template_variables import ProblemFacts
from kyopro.library.templates import new_solution
from kyopro.server.buffers import path_of, uri_of
from kyopro.server.session import WARNING, Session


class Renames:
    def __init__(self, session: Session) -> None:
        self.session = session
        self._cursors: dict[str, Position | None] = {}
        """Where typing starts in each template that a rename has brought, by the new URI."""
        files = types.FileOperationPattern("**/*", types.FileOperationPatternKind.File)
        options = types.FileOperationRegistrationOptions([types.FileOperationFilter(files, "file")])
        session.feature(types.WORKSPACE_DID_RENAME_FILES, self._renamed, options)
        session.feature(types.WORKSPACE_WILL_RENAME_FILES, self._renaming, options)

    def _renaming(self, params: types.RenameFilesParams) -> Json | None:
        changes = {it.old_uri: edits for it in params.files if (edits := self._template_edits(it))}
        return {"changes": changes} if changes else None

    def _template_edits(self, file: types.FileRename) -> list[Json]:
        """A template that nobody has typed in is replaced by the template of the file's new language."""
        from kyopro.problem.cases import find_problem

        old, new = path_of(file.old_uri), path_of(file.new_uri)
        if not old or not new or language_of(old) == language_of(new) or TEXT in map(language_of, (old, new)):
            return []
        buffer, problem = self.session.buffer(file.old_uri), find_problem(old)
        settings = self.session.libraries.settings_for(old.parent)
        facts = ProblemFacts(problem.name or old.stem, problem.url)
        was, now = (new_solution(settings, language_of(it), facts) for it in (old, new))
        lines = buffer.wire.lines
        if "".join(lines).split() != as_unicode(was.text).split():
            return []
        self._cursors[file.new_uri] = now.cursor
        return buffer.wire.edits([Edit(Position(0, 0), Position(len(lines) - 1, len(lines[-1])), as_unicode(now.text))])

    def _renamed(self, params: types.RenameFilesParams) -> None:
        from kyopro.problem.receiving.moving import move_cases

        for file in params.files:
            old, new = path_of(file.old_uri), path_of(file.new_uri)
            try:
                if old and new and move_cases(old, new):
                    self.session.connection.tell("kyopro/casesChanged", {"uri": uri_of(new)})
                    self.session.refresh_lenses()
            except (KyoproError, OSError) as error:
                self.session.show(f"the test cases were not moved: {error}", WARNING)
            if new and (cursor := self._cursors.pop(file.new_uri, None)):
                self.session.in_background(self.session.open(new, {"line": cursor.line, "character": cursor.column}))
