"""The papers' procedure for a teacher: rate, compare, calibrate."""

from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QButtonGroup, QComboBox, QStackedWidget, QWidget

from tutor.ui.rating.agreement_pane import AgreementPane
from tutor.ui.rating.calibration_pane import CalibrationPane
from tutor.ui.rating.intelligibility_pane import IntelligibilityPane
from tutor.ui.rating.listen_pane import ListenPane
from tutor.ui.services.jobs import Job
from tutor.ui.services.language_names import language_names
from tutor.ui.services.workspace import Workspace
from tutor.ui.widgets.parts import button, column, named, row, scrolling
from tutor.workflows.rating.agreement import RaterAgreement, rater_agreement, understandings
from tutor.workflows.rating.ratings import latest_language


class RatingPage(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._agreement = RaterAgreement({}, ())
        self._job: Job | None = None
        self.listen = ListenPane(workspace)
        self.agreement = AgreementPane()
        self.intelligibility = IntelligibilityPane()
        self.calibration = CalibrationPane(workspace)
        self.language = named(QComboBox(), self.tr("Language"))
        for code, name in language_names().items():
            self.language.addItem(name, code)
        usual = self.language.findData(latest_language(workspace.records))
        self.language.setCurrentIndex(max(0, usual))
        self.engine = named(QComboBox(), self.tr("Engine"))
        self.engine.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self._stack, self._tabs = QStackedWidget(), QButtonGroup(self)
        self._panes: dict[QWidget, str] = {
            self.listen: self.tr("Listen"),
            self.agreement: self.tr("Agreement"),
            self.intelligibility: self.tr("Intelligibility"),
            self.calibration: self.tr("Teach the tutor"),
        }
        for place, (pane, title) in enumerate(self._panes.items()):
            tab = button(title, partial(self.show_pane, pane), "page")
            tab.setCheckable(True)
            tab.setMinimumWidth(tab.fontMetrics().horizontalAdvance(title) + 32)  # Room for bold.
            self._tabs.addButton(tab, place)
            self._stack.addWidget(scrolling(pane))
        self._tabs.button(0).setChecked(True)
        top = row(*self._tabs.buttons(), None, self.engine, self.language, spacing=4)
        self.setLayout(column(top, (self._stack, 1), spacing=12))
        self.listen.changed.connect(self.refresh)
        self.language.currentIndexChanged.connect(self.refresh)
        self.engine.activated.connect(self._show_engine)

    def show_pane(self, pane: QWidget) -> None:
        place = list(self._panes).index(pane)
        self._tabs.button(place).setChecked(True)
        self._stack.setCurrentIndex(place)
        self.refresh()

    def refresh(self) -> None:
        """Only the pane in front: the others may have thousands of takes to read."""
        records, language = self._workspace.records, self.language.currentData()
        pane = list(self._panes)[self._stack.currentIndex()]
        self.engine.hide()
        if self._job:
            self._job.cancel()
        if pane is self.listen:
            self.listen.refresh(language)
        elif pane is self.calibration:
            self.calibration.show_language(language)
        elif pane is self.intelligibility:
            names = {learner.id: learner.name for learner in self._workspace.learners()}
            self._job = self._workspace.jobs.run(
                lambda: list(understandings(records, language)),
                done=partial(self.intelligibility.show_takes, names=names),
            )
        else:
            compare = partial(rater_agreement, records, language)
            self._job = self._workspace.jobs.run(compare, done=self._show_agreement)

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def _show_agreement(self, agreement: RaterAgreement) -> None:
        self._agreement, chosen = agreement, self.engine.currentData()
        names = {"neural": self.tr("Neural engine"), "classic": self.tr("Classic engine")}
        self.engine.clear()
        for each in agreement.engines:
            name = names.get(each.engine or "", self.tr("Engine"))
            self.engine.addItem(f"{name} {each.version}", each.version)
        self.engine.setCurrentIndex(max(0, self.engine.findData(chosen)))
        self.engine.setVisible(len(agreement.engines) > 1)
        self._show_engine()

    def _show_engine(self) -> None:
        engines = self._agreement.engines
        engine = engines[self.engine.currentIndex()] if engines else None
        self.agreement.show_agreement(self._agreement, engine)
