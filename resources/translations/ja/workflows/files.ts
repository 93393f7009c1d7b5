<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja" sourcelanguage="en">
  <context>
    <name>Messages</name>
    <message>
      <source>Cannot read {0}: {1}.</source>
      <translation>{0} を読み込めません：{1}。</translation>
    </message>
    <message>
      <source>Cannot write {0}: {1}.</source>
      <translation>{0} を書き込めません：{1}。</translation>
    </message>
    <message>
      <source>It has more cells than the header. Put text with a comma in quotes.</source>
      <translation>見出し行よりセルが多くなっています。カンマを含む文は引用符で囲んでください。</translation>
    </message>
    <message>
      <source>{0} has no notes. Write what you will say under each slide.</source>
      <translation>{0} にはノートがありません。話す内容を各スライドのノートに書いてください。</translation>
    </message>
    <message>
      <source>{0} has no subtitles with words to say.</source>
      <translation>{0} には、読み上げる言葉のある字幕がありません。</translation>
    </message>
    <message>
      <source>{0} has only pictures of its pages, and no text.</source>
      <translation>{0} はページの画像だけで、文字がありません。</translation>
    </message>
    <message>
      <source>{0} holds too much text to read.</source>
      <translation>{0} は文字が多すぎて読み込めません。</translation>
    </message>
    <message>
      <source>{0} is damaged, has a password, or is not what its ending says.</source>
      <translation>{0} は壊れているか、パスワード付きか、拡張子と中身が違います。</translation>
    </message>
    <message>
      <source>{0} is empty.</source>
      <translation>{0} は空です。</translation>
    </message>
    <message>
      <source>{0} is not a file of subtitles, or is damaged.</source>
      <translation>{0} は字幕ファイルではないか、壊れています。</translation>
    </message>
    <message>
      <source>{0} is not an Anki deck, or is damaged.</source>
      <translation>{0} はAnkiのデッキではないか、壊れています。</translation>
    </message>
    <message>
      <source>{0} is not an Excel workbook, or is damaged or has a password.</source>
      <translation>{0} は Excel ブックではないか、壊れているか、パスワードで保護されています。</translation>
    </message>
    <message>
      <source>{0} is not plain text. Save it as .txt, .docx, .pptx or .pdf.</source>
      <translation>{0} はテキストではありません。.txt、.docx、.pptx、.pdf のどれかで保存してください。</translation>
    </message>
    <message>
      <source>{0} is not plain text. Save it as a .txt file.</source>
      <translation>{0} はプレーンテキストではありません。.txt ファイルとして保存してください。</translation>
    </message>
    <message>
      <source>{0} is not text. Save it as UTF-8 text, CSV or .xlsx.</source>
      <translation>{0} はテキストではありません。UTF-8のテキスト、CSV、または .xlsx で保存してください。</translation>
    </message>
    <message>
      <source>{0} is over the limit of {1:,} subtitles.</source>
      <translation>{0} は上限の {1:,} 件の字幕を超えています。</translation>
    </message>
    <message>
      <source>{0} is over the limit of {1} MB.</source>
      <translation>{0} は上限の {1} MB を超えています。</translation>
    </message>
    <message>
      <source>{0} is over the limit of {1} pages.</source>
      <translation>{0} は上限の {1} ページを超えています。</translation>
    </message>
    <message>
      <source>{0} is too long for a script: the limit is {1:,} characters.</source>
      <translation>{0} は原稿には長すぎます（上限は{1:,}文字）。</translation>
    </message>
    <message>
      <source>{0} needs a header row that names {1}.</source>
      <translation>{0} には、{1} を含む見出し行が必要です。</translation>
    </message>
    <message>
      <source>{0}, row {1}: a quotation mark is unclosed or out of place.</source>
      <translation>{0} の{1}行目：引用符が閉じられていないか、位置が正しくありません。</translation>
    </message>
    <message>
      <source>{0}, row {1}: two columns are named {2}.</source>
      <translation>{0} の{1}行目：{2} という列が2つあります。</translation>
    </message>
  </context>
</TS>
