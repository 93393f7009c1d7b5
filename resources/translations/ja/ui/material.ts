<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja" sourcelanguage="en">
  <context>
    <name>DictionaryDialog</name>
    <message>
      <source>A name or a word</source>
      <translation>名前または単語</translation>
    </message>
    <message>
      <source>Accent</source>
      <translation>アクセント</translation>
    </message>
    <message>
      <source>Add…</source>
      <translation>追加…</translation>
    </message>
    <message>
      <source>Change…</source>
      <translation>変更…</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>閉じる</translation>
    </message>
    <message>
      <source>My dictionary</source>
      <translation>マイ辞書</translation>
    </message>
    <message>
      <source>Nothing here yet. Add a word, or click one in Practice.</source>
      <translation>まだ何もありません。単語を追加するか、練習の画面で単語をクリックしてください。</translation>
    </message>
    <message>
      <source>Reading</source>
      <translation>読み</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>解除</translation>
    </message>
    <message>
      <source>These words are read your way in every text.</source>
      <translation>ここにある単語は、どの文でもあなたの読み方になります。</translation>
    </message>
    <message>
      <source>Word</source>
      <translation>単語</translation>
    </message>
  </context>
  <context>
    <name>LoopBox</name>
    <message>
      <source>Loop</source>
      <translation>くり返し</translation>
    </message>
  </context>
  <context>
    <name>OwnLessonEditor</name>
    <message>
      <source>Accent</source>
      <translation>アクセント</translation>
    </message>
    <message>
      <source>Add a row</source>
      <translation>行を追加</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>キャンセル</translation>
    </message>
    <message>
      <source>Check the lesson</source>
      <translation>レッスンの確認</translation>
    </message>
    <message>
      <source>Delete the lesson…</source>
      <translation>レッスンを削除…</translation>
    </message>
    <message>
      <source>Double-click a cell to change it. Give a reading only where the tutor's is wrong.</source>
      <translation>セルをダブルクリックすると変更できます。読みは、自動の読みが違うときだけ入力してください。</translation>
    </message>
    <message>
      <source>Edit the lesson</source>
      <translation>レッスンの編集</translation>
    </message>
    <message>
      <source>Items</source>
      <translation>項目</translation>
    </message>
    <message>
      <source>Items: {count}</source>
      <translation>項目数: {count}</translation>
    </message>
    <message>
      <source>Keep as a lesson</source>
      <translation>レッスンとして保存</translation>
    </message>
    <message>
      <source>Leave out the red rows</source>
      <translation>赤い行を除く</translation>
    </message>
    <message>
      <source>Meaning</source>
      <translation>意味</translation>
    </message>
    <message>
      <source>Not found in the recording: {count}</source>
      <translation>録音に見つからなかった文: {count}</translation>
    </message>
    <message>
      <source>Reading</source>
      <translation>読み</translation>
    </message>
    <message>
      <source>Reading item {done} of {total}…</source>
      <translation>項目を読んでいます（{done} / {total}）…</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>解除</translation>
    </message>
    <message>
      <source>Row {row}: {problem}</source>
      <translation>{row}行目: {problem}</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>保存</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>文</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>タイトル</translation>
    </message>
    <message>
      <source>Title (optional)</source>
      <translation>タイトル（省略可）</translation>
    </message>
    <message>
      <source>▶ Listen</source>
      <translation>▶ 聞く</translation>
    </message>
  </context>
  <context>
    <name>OwnMaterial</name>
    <message>
      <source>Delete</source>
      <translation>削除</translation>
    </message>
    <message>
      <source>Delete “{title}”?</source>
      <translation>「{title}」を削除しますか？</translation>
    </message>
    <message>
      <source>My dictionary…</source>
      <translation>マイ辞書…</translation>
    </message>
    <message>
      <source>Open a deck, spreadsheet or document</source>
      <translation>デッキ・表・文書を開く</translation>
    </message>
    <message>
      <source>Open a deck, spreadsheet or document…</source>
      <translation>デッキ・表・文書を開く…</translation>
    </message>
    <message>
      <source>Paste a text or a list…</source>
      <translation>文章やリストを貼り付け…</translation>
    </message>
    <message>
      <source>Reading the file</source>
      <translation>ファイルを読み込み中</translation>
    </message>
    <message>
      <source>Shadow a recording…</source>
      <translation>録音でシャドーイング…</translation>
    </message>
    <message>
      <source>The takes that you made of it stay in your history.</source>
      <translation>このレッスンの録音は履歴に残ります。</translation>
    </message>
  </context>
  <context>
    <name>ShadowingDialog</name>
    <message>
      <source>Audio or video</source>
      <translation>音声または動画</translation>
    </message>
    <message>
      <source>Audio or video…</source>
      <translation>音声または動画…</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>キャンセル</translation>
    </message>
    <message>
      <source>Cut into sentences</source>
      <translation>文に分ける</translation>
    </message>
    <message>
      <source>Each sentence becomes an item, with this speaker as the model. Up to 30 minutes.</source>
      <translation>一文ずつ項目になり、この話し手がお手本になります。30分までです。</translation>
    </message>
    <message>
      <source>Finding the sentences…</source>
      <translation>文を探しています…</translation>
    </message>
    <message>
      <source>Or paste what is said. For English you may leave it empty, and the tutor listens.</source>
      <translation>または、話されている文を貼り付けてください。英語なら、空のままでも聞き取ります。</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>上達の記録</translation>
    </message>
    <message>
      <source>Shadow a recording</source>
      <translation>録音でシャドーイング</translation>
    </message>
    <message>
      <source>Subtitles or text</source>
      <translation>字幕または文章</translation>
    </message>
    <message>
      <source>Subtitles or text…</source>
      <translation>字幕または文章…</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>文</translation>
    </message>
  </context>
</TS>
