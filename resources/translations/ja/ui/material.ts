<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja" sourcelanguage="en">
  <context>
    <name>DictionaryDialog</name>
    <message>
      <source>A name or a word</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Accent</source>
      <translation>アクセント</translation>
    </message>
    <message>
      <source>Add…</source>
      <translation type="unfinished" />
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
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing here yet. Add a word, or click one in Practice.</source>
      <translation type="unfinished" />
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
      <translation type="unfinished" />
    </message>
    <message>
      <source>Word</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>LoopBox</name>
    <message>
      <source>Loop</source>
      <translation type="unfinished" />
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
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cancel</source>
      <translation>キャンセル</translation>
    </message>
    <message>
      <source>Check the lesson</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Delete the lesson…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Double-click a cell to change it. A reading is needed only where ours is wrong.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Edit the lesson</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Items</source>
      <translation>項目</translation>
    </message>
    <message>
      <source>Items: {count}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Keep as a lesson</source>
      <translation>レッスンとして保存</translation>
    </message>
    <message>
      <source>Leave out the red rows</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Meaning</source>
      <translation>意味</translation>
    </message>
    <message>
      <source>Not found in the recording: {count}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reading</source>
      <translation>読み</translation>
    </message>
    <message>
      <source>Reading item {done} of {total}…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Remove</source>
      <translation>解除</translation>
    </message>
    <message>
      <source>Row {row}: {problem}</source>
      <translation type="unfinished" />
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
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open a deck, spreadsheet or document</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open a deck, spreadsheet or document…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Paste a text or a list…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reading the file</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Shadow a recording…</source>
      <translation type="unfinished" />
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
      <translation type="unfinished" />
    </message>
    <message>
      <source>Audio or video…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cancel</source>
      <translation>キャンセル</translation>
    </message>
    <message>
      <source>Cut into sentences</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each sentence becomes an item, with this speaker as the model. Up to 30 minutes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Finding the sentences…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Or paste what is said. For English you may leave it empty, and the tutor listens.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Progress</source>
      <translation>上達の記録</translation>
    </message>
    <message>
      <source>Shadow a recording</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Subtitles or text</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Subtitles or text…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Text</source>
      <translation>文</translation>
    </message>
  </context>
</TS>
