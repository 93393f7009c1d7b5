<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja" sourcelanguage="en">
  <context>
    <name>Messages</name>
    <message>
      <source>A rater needs a name of 1 to {0} characters.</source>
      <translation>評価者の名前は1〜{0}文字で入力してください。</translation>
    </message>
    <message>
      <source>A rating is from 1 to 5.</source>
      <translation>評価は1〜5で付けてください。</translation>
    </message>
    <message>
      <source>Calibrating needs {0} rated takes from {1} learners; there are {2} from {3}.</source>
      <translation>調整には、学習者{1}人の評価済みの録音が{0}件必要です。現在は{3}人、{2}件です。</translation>
    </message>
    <message>
      <source>This calibration is no better than the engine's own score.</source>
      <translation>この調整では、エンジン本来の点数よりよくなりません。</translation>
    </message>
  </context>
</TS>
