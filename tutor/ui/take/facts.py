"""A take's status, time and engine in words, for its view and for lists."""

from datetime import date

from PySide6.QtCore import QDateTime, QLocale, QObject

from tutor.records import Take, TakeSummary
from tutor.workflows.practice.rehearsals import clock


class Facts(QObject):
    def status(self, take: TakeSummary) -> str:
        return {
            "scored": self.tr("Scored"),
            "unscored": self.tr("Not scored yet"),
            "no_speech": self.tr("No speech heard"),
            "off_script": self.tr("Did not match the text"),
            "unusable_audio": self.tr("Recording unusable"),
            "error": self.tr("Could not be scored"),
        }[take.status]

    def title(self, take: TakeSummary) -> str:
        """On one line."""
        return " ".join(take.text.split()) or self.tr("Untitled talk")

    def kind(self, talk: TakeSummary) -> str:
        return self.tr("talk, {length}").format(length=clock(talk.seconds))

    def when(self, take: TakeSummary) -> str:
        moment, short = QDateTime.fromSecsSinceEpoch(int(take.time.timestamp())), QLocale.FormatType
        if take.time.astimezone().date() == date.today():
            return QLocale().toString(moment.time(), short.ShortFormat)
        return QLocale().toString(moment.date(), short.ShortFormat)

    def engine(self, take: TakeSummary) -> str:
        names = {"classic": self.tr("classic engine"), "neural": self.tr("neural engine")}
        return names[take.engine] if take.engine else ""

    def teachers_note(self) -> str:
        return self.tr("teacher’s feedback")

    def feedback(self, take: Take) -> str:
        """What the teacher wrote and changed, if anything."""
        lines = []
        if take.comment:
            lines.append(self.tr("Teacher: {comment}").format(comment=take.comment))
        if take.teacher_score is not None:
            lines.append(self.tr("Teacher’s score: {score:.0f}.").format(score=take.teacher_score))
            if take.overall is not None:
                lines[-1] += " " + self.tr("The engine gave {score:.0f}.").format(
                    score=take.overall
                )
        if take.rulings:
            changed = self.tr(
                "Sounds that the teacher marked differently from the engine: {count}."
            )
            lines.append(changed.format(count=len(take.rulings)))
        return "\n".join(lines)

    def summary(self, take: TakeSummary) -> str:
        source = self.tr("from a file") if take.source == "file" else ""
        seconds = self.tr("{seconds:.1f} s").format(seconds=take.seconds)
        length = self.kind(take) if take.is_talk else seconds
        return " · ".join(filter(None, (self.when(take), length, source, self.engine(take))))
