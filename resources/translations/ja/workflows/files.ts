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
      <source>{0} is not an Excel workbook, or is damaged or has a password.</source>
      <translation>{0} は Excel ブックではないか、壊れているか、パスワードで保護されています。</translation>
    </message>
    <message>
      <source>{0} is not plain text. Save it as a .txt file.</source>
      <translation>{0} はプレーンテキストではありません。.txt ファイルとして保存してください。</translation>
    </message>
    <message>
      <source>{0} is not text. Save it as CSV (UTF-8) or .xlsx.</source>
      <translation>{0} はテキストではありません。CSV（UTF-8）か .xlsx で保存してください。</translation>
    </message>
    <message>
      <source>{0} is over the limit of {1} MB.</source>
      <translation>{0} は上限の {1} MB を超えています。</translation>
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
