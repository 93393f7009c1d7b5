<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja" sourcelanguage="en">
  <context>
    <name>Messages</name>
    <message>
      <source>A learner needs a name.</source>
      <translation>学習者の名前を入力してください。</translation>
    </message>
    <message>
      <source>A name can have at most {0} characters.</source>
      <translation>名前は{0}文字以内にしてください。</translation>
    </message>
    <message>
      <source>A {0} needs at least {1} characters.</source>
      <translation>{0}は{1}文字以上にしてください。</translation>
    </message>
    <message>
      <source>Cannot delete {0}: {1}.</source>
      <translation>{0} を削除できません：{1}。</translation>
    </message>
    <message>
      <source>Excel has rounded this number. Save the roster as .xlsx.</source>
      <translation>この番号は Excel によって丸められています。名簿を .xlsx で保存してください。</translation>
    </message>
    <message>
      <source>In this class that number is {0}'s.</source>
      <translation>このクラスでは、その番号は{0}さんのものです。</translation>
    </message>
    <message>
      <source>It is a total, not a learner.</source>
      <translation>学習者ではなく、合計の行です。</translation>
    </message>
    <message>
      <source>It needs a class.</source>
      <translation>クラスが必要です。</translation>
    </message>
    <message>
      <source>It needs a name.</source>
      <translation>名前が必要です。</translation>
    </message>
    <message>
      <source>PIN</source>
      <translation>PIN</translation>
    </message>
    <message>
      <source>Remove the learners' PINs first: an open desk shows everyone's takes.</source>
      <translation>先に学習者の PIN を解除してください。パスワードがないと、先生のページで全員の録音を見られるためです。</translation>
    </message>
    <message>
      <source>Row {0} has the same student number.</source>
      <translation>{0}行目と学籍番号が同じです。</translation>
    </message>
    <message>
      <source>Set a teacher's password first: an open desk shows everyone's takes.</source>
      <translation>先に先生のパスワードを設定してください。パスワードがないと、先生のページで全員の録音を見られるためです。</translation>
    </message>
    <message>
      <source>That is not a student number.</source>
      <translation>学籍番号として使えません。</translation>
    </message>
    <message>
      <source>That name has characters that cannot be shown.</source>
      <translation>名前に表示できない文字が含まれています。</translation>
    </message>
    <message>
      <source>There is already a class named {0}.</source>
      <translation>「{0}」というクラスはすでにあります。</translation>
    </message>
    <message>
      <source>There is no learner named {0}.</source>
      <translation>「{0}」という学習者はいません。</translation>
    </message>
    <message>
      <source>password</source>
      <translation>パスワード</translation>
    </message>
    <message>
      <source>{0} has over {1:,} rows. Split it by class.</source>
      <translation>{0} が{1:,}行を超えています。クラスごとに分けてください。</translation>
    </message>
    <message>
      <source>{0} learners are named {1}. Give one's id instead: {2}.</source>
      <translation>「{1}」という学習者が{0}人います。代わりに ID を指定してください：{2}。</translation>
    </message>
    <message>
      <source>{0} lists no learners.</source>
      <translation>{0} に学習者が載っていません。</translation>
    </message>
  </context>
</TS>
