<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja" sourcelanguage="en">
  <context>
    <name>Messages</name>
    <message>
      <source>Cannot save a take in {0}: {1}.</source>
      <translation>{0} に録音を保存できません：{1}。</translation>
    </message>
    <message>
      <source>It answers an assignment that was not set on this computer.</source>
      <translation>このパソコンで出していない宿題への提出です。</translation>
    </message>
    <message>
      <source>It has takes that are not of its assignment.</source>
      <translation>その宿題のものではない録音が含まれています。</translation>
    </message>
    <message>
      <source>It is about takes of {0}'s that are not here.</source>
      <translation>このパソコンにない、{0}さんの録音についての内容です。</translation>
    </message>
    <message>
      <source>It names a language that this tutor does not have.</source>
      <translation>対応していない言語が指定されています。</translation>
    </message>
    <message>
      <source>Its lesson is damaged.</source>
      <translation>レッスンが壊れています。</translation>
    </message>
    <message>
      <source>One file can hold {0:,.0f} MB of {1}, and these have {2:,.0f} MB. Use a backup.</source>
      <translation>1つのファイルに入る{1}は {0:,.0f} MB までですが、{2:,.0f} MB あります。バックアップを使ってください。</translation>
    </message>
    <message>
      <source>One of its recordings is damaged or too long.</source>
      <translation>壊れているか、長すぎる録音があります。</translation>
    </message>
    <message>
      <source>One of its recordings is not a WAV file.</source>
      <translation>WAV ファイルではない録音があります。</translation>
    </message>
    <message>
      <source>One of its takes is damaged.</source>
      <translation>壊れている録音があります。</translation>
    </message>
    <message>
      <source>One of its {0} rows has a value of the wrong kind.</source>
      <translation>{0} に、値の種類が正しくない行があります。</translation>
    </message>
    <message>
      <source>There is nothing to hand in yet: practise the assignment first.</source>
      <translation>提出できる録音がまだありません。先に宿題を練習してください。</translation>
    </message>
    <message>
      <source>recordings</source>
      <translation>音声</translation>
    </message>
    <message>
      <source>results</source>
      <translation>結果</translation>
    </message>
    <message>
      <source>{0} has no {1} files in it.</source>
      <translation>{0} に {1} ファイルがありません。</translation>
    </message>
    <message>
      <source>{0} is damaged: {1}.</source>
      <translation>{0} が壊れています：{1}。</translation>
    </message>
    <message>
      <source>{0} is not a bundle of the tutor's.</source>
      <translation>{0} はこのアプリの受け渡しファイルではありません。</translation>
    </message>
    <message>
      <source>{0} is refused: it lacks files, or has strange ones.</source>
      <translation>{0} は読み込めません。必要なファイルがないか、不明なファイルが含まれています。</translation>
    </message>
    <message>
      <source>{0} is refused: {1}</source>
      <translation>{0} は読み込めません：{1}</translation>
    </message>
    <message>
      <source>{0} is too big: it unpacks to {1:,.0f} MB, where the limit is {2:,.0f} MB.</source>
      <translation>{0} は大きすぎます。展開すると {1:,.0f} MB になりますが、上限は {2:,.0f} MB です。</translation>
    </message>
    <message>
      <source>{0} was made by a newer tutor. Update this one to open it.</source>
      <translation>{0} は新しいバージョンで作成されています。開くにはアプリを更新してください。</translation>
    </message>
  </context>
</TS>
