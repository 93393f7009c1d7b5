<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja" sourcelanguage="en">
  <context>
    <name>CrashReporter</name>
    <message>
      <source>Something went wrong. The details are in {log}.</source>
      <translation>問題が発生しました。詳細は {log} にあります。</translation>
    </message>
  </context>
  <context>
    <name>HistoryList</name>
    <message>
      <source>History</source>
      <translation>履歴</translation>
    </message>
    <message>
      <source>Your takes will appear here.</source>
      <translation>録音するとここに表示されます。</translation>
    </message>
  </context>
  <context>
    <name>Housekeeping</name>
    <message>
      <source>Download it again</source>
      <translation>ダウンロードし直す</translation>
    </message>
    <message>
      <source>Only remove it</source>
      <translation>削除だけする</translation>
    </message>
    <message>
      <source>The English man's voice is damaged.</source>
      <translation>英語の男性の音声が壊れています。</translation>
    </message>
    <message>
      <source>The English voice is damaged.</source>
      <translation>英語の音声が壊れています。</translation>
    </message>
    <message>
      <source>The neural model is damaged, so its scores cannot be trusted.</source>
      <translation>ニューラルモデルが壊れているため、その点数は信頼できません。</translation>
    </message>
    <message>
      <source>The transcriber is damaged.</source>
      <translation>文字起こしモデルが壊れています。</translation>
    </message>
    <message>
      <source>Your takes are safe, and the tutor can score without it.</source>
      <translation>録音は無事です。これがなくても採点はできます。</translation>
    </message>
  </context>
  <context>
    <name>LearnerChooser</name>
    <message>
      <source>Add a learner…</source>
      <translation>学習者を追加…</translation>
    </message>
    <message>
      <source>Choose your name</source>
      <translation>名前を選んでください</translation>
    </message>
    <message>
      <source>Current learner</source>
      <translation>現在の学習者</translation>
    </message>
  </context>
  <context>
    <name>MainWindow</name>
    <message>
      <source>History</source>
      <translation>履歴</translation>
    </message>
    <message>
      <source>Lessons</source>
      <translation>レッスン</translation>
    </message>
    <message>
      <source>Practice</source>
      <translation>練習</translation>
    </message>
    <message>
      <source>Presentations</source>
      <translation>発表</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>上達の記録</translation>
    </message>
    <message>
      <source>Pronunciation Tutor</source>
      <translation>発音チューター</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>設定</translation>
    </message>
    <message>
      <source>Teacher’s desk</source>
      <translation>先生のページ</translation>
    </message>
  </context>
  <context>
    <name>ModelBanner</name>
    <message>
      <source>Cancel</source>
      <translation>キャンセル</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>閉じる</translation>
    </message>
    <message>
      <source>Download ({total:.0f} MB)</source>
      <translation>ダウンロード（{total:.0f} MB）</translation>
    </message>
    <message>
      <source>Download progress</source>
      <translation>ダウンロードの進み具合</translation>
    </message>
    <message>
      <source>Downloading: {done:.0f} of {total:.0f} MB</source>
      <translation>ダウンロード中：{done:.0f} / {total:.0f} MB</translation>
    </message>
    <message>
      <source>Get an English voice to copy, and a neural model for finer feedback. Both run on this computer.</source>
      <translation>英語のお手本音声と、より細かく診断できるニューラルモデルを追加できます。どちらもこのパソコンの中で動きます。</translation>
    </message>
    <message>
      <source>Not now</source>
      <translation>あとで</translation>
    </message>
    <message>
      <source>The English man's voice is installed.</source>
      <translation>英語の男性の音声をインストールしました。</translation>
    </message>
    <message>
      <source>The English voice is installed.</source>
      <translation>英語の音声はインストール済みです。</translation>
    </message>
    <message>
      <source>The neural model gives finer feedback. It runs on this computer too.</source>
      <translation>ニューラルモデルを使うと、より細かく診断できます。これもこのパソコンの中で動きます。</translation>
    </message>
    <message>
      <source>The neural model is installed, and scores your takes from now on.</source>
      <translation>ニューラルモデルをインストールしました。次の録音から採点に使います。</translation>
    </message>
    <message>
      <source>The transcriber is installed: a talk needs no script now.</source>
      <translation>文字起こしモデルをインストールしました。原稿がなくても発表を採点できます。</translation>
    </message>
    <message>
      <source>To hear English read aloud, download the English voice.</source>
      <translation>英語のお手本を聞くには、英語の音声をダウンロードしてください。</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>もう一度</translation>
    </message>
    <message>
      <source>Voice only ({total:.0f} MB)</source>
      <translation>音声のみ（{total:.0f} MB）</translation>
    </message>
  </context>
  <context>
    <name>RescueDialog</name>
    <message>
      <source>Pronunciation Tutor</source>
      <translation>発音チューター</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>終了</translation>
    </message>
    <message>
      <source>Recover what can be read</source>
      <translation>読めるデータで修復</translation>
    </message>
    <message>
      <source>Restore a backup</source>
      <translation>バックアップから復元</translation>
    </message>
    <message>
      <source>Restore a backup…</source>
      <translation>バックアップから復元…</translation>
    </message>
    <message>
      <source>The file of learners and scores is damaged</source>
      <translation>学習者と点数のファイルが壊れています</translation>
    </message>
    <message>
      <source>The tutor can carry on with the learners and takes that it can still read, or with a backup. Either way, the damaged file and all the recordings stay in {folder}.</source>
      <translation>まだ読み込める学習者と録音のデータを使うか、バックアップから復元すれば続けられます。どちらの場合も、壊れたファイルとすべての録音は {folder} に残ります。</translation>
    </message>
    <message>
      <source>Working…</source>
      <translation>処理しています…</translation>
    </message>
  </context>
  <context>
    <name>SignInPage</name>
    <message>
      <source>Cancel</source>
      <translation>キャンセル</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>開く</translation>
    </message>
    <message>
      <source>PIN</source>
      <translation>PIN</translation>
    </message>
    <message>
      <source>That PIN is wrong. Your teacher can reset it.</source>
      <translation>PIN が違います。忘れたときは先生に再設定してもらえます。</translation>
    </message>
    <message>
      <source>Who is practising?</source>
      <translation>練習するのはだれですか？</translation>
    </message>
  </context>
  <context>
    <name>WelcomePage</name>
    <message>
      <source>Cancel</source>
      <translation>キャンセル</translation>
    </message>
    <message>
      <source>I am a beginner</source>
      <translation>はじめて学びます</translation>
    </message>
    <message>
      <source>Microphone</source>
      <translation>マイク</translation>
    </message>
    <message>
      <source>New learner</source>
      <translation>新しい学習者</translation>
    </message>
    <message>
      <source>Say a word or a sentence, and see what to fix. Your voice stays on this computer.</source>
      <translation>単語や文を発音すると、直すところがわかります。声がこのパソコンの外に送られることはありません。</translation>
    </message>
    <message>
      <source>Skip: I am a teacher</source>
      <translation>スキップ（先生の方）</translation>
    </message>
    <message>
      <source>Take the three-minute check</source>
      <translation>3 分チェックを受ける</translation>
    </message>
    <message>
      <source>Welcome</source>
      <translation>ようこそ</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>名前</translation>
    </message>
  </context>
</TS>
