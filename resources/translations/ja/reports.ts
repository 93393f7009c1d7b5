<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja" sourcelanguage="en">
  <context>
    <name>Messages</name>
    <message>
      <source>A computer's suggestion. Your teacher gives the mark.</source>
      <translation>コンピューターによる参考点です。成績は先生が決めます。</translation>
    </message>
    <message>
      <source>As in: {0}</source>
      <translation>例：{0}</translation>
    </message>
    <message>
      <source>From your teacher</source>
      <translation>先生から</translation>
    </message>
    <message>
      <source>No mark yet</source>
      <translation>点数はまだありません</translation>
    </message>
    <message>
      <source>Not done</source>
      <translation>未実施</translation>
    </message>
    <message>
      <source>Not marked</source>
      <translation>採点していない項目</translation>
    </message>
    <message>
      <source>These could not be heard or checked, so they are not in your mark.</source>
      <translation>聞き取れなかったか確認できなかったため、点数には含まれていません。</translation>
    </message>
    <message>
      <source>To practise</source>
      <translation>練習しましょう</translation>
    </message>
    <message>
      <source>Too little of your recording could be checked. Ask your teacher.</source>
      <translation>録音のうち、確認できた部分が足りませんでした。先生に相談してください。</translation>
    </message>
    <message>
      <source>Well said</source>
      <translation>よく言えました</translation>
    </message>
    <message>
      <source>Well said: {0} of {1}</source>
      <translation>よくできた項目：{1} 個中 {0} 個</translation>
    </message>
    <message>
      <source>What to do: see number {0}.</source>
      <translation>直し方は {0} 番を見てください。</translation>
    </message>
    <message>
      <source>Your habits</source>
      <translation>あなたのくせ</translation>
    </message>
    <message>
      <source>Your teacher: {0}</source>
      <translation>先生より：{0}</translation>
    </message>
  </context>
</TS>
