<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja" sourcelanguage="en">
  <context>
    <name>Messages</name>
    <message>
      <source>Cannot install {0}: {1}.</source>
      <translation>{0} をインストールできません: {1}。</translation>
    </message>
    <message>
      <source>Cannot move the data from {0} to {1}. Close other copies of the tutor, check that the disk has room, and try again.</source>
      <translation>データを {0} から {1} に移せません。ほかに開いているこのアプリを閉じ、ディスクの空きを確かめてから、もう一度お試しください。</translation>
    </message>
    <message>
      <source>Cannot save the settings: {0}.</source>
      <translation>設定を保存できません：{0}。</translation>
    </message>
    <message>
      <source>Cannot use {0}. Move the tutor to a folder with a short path in English letters.</source>
      <translation>{0} を使えません。このアプリを、パスが短く半角英数字だけのフォルダーに移してください。</translation>
    </message>
    <message>
      <source>This needs more libraries: run `pip install {0}`.</source>
      <translation>追加のライブラリが必要です。`pip install {0}` を実行してください。</translation>
    </message>
    <message>
      <source>This needs {0}, which is not built for this Python. Install Python 3.13, and set the tutor up again in a new environment.</source>
      <translation>{0} が必要ですが、この Python には対応していません。Python 3.13 をインストールし、新しい環境でセットアップし直してください。</translation>
    </message>
    <message>
      <source>This needs {0}, which the desktop bundle lacks. Use a clone.</source>
      <translation>{0} が必要ですが、デスクトップ版には入っていません。リポジトリのクローンを使ってください。</translation>
    </message>
    <message>
      <source>check the internet connection and try again</source>
      <translation>インターネット接続を確認して、もう一度お試しください</translation>
    </message>
    <message>
      <source>{0} is missing. Install the tutor again.</source>
      <translation>{0} がありません。このアプリをインストールし直してください。</translation>
    </message>
  </context>
</TS>
