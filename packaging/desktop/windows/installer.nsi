; The Windows installer, for NSIS 3. `run package` compiles it, and passes VERSION.
; It installs for the current user, so it needs no administrator. Learners' data is never touched.
Unicode true
!include MUI2.nsh

!define TITLE "Pronunciation Tutor"
!define NAME "pronunciation-tutor"
!define /ifndef ROOT "..\..\.."
!define BUNDLE "${ROOT}\dist\${NAME}"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\${NAME}"
!define MUI_ICON "${ROOT}\build\tutor\app.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\tutor-window.exe"

Name "${TITLE}"
OutFile "${ROOT}\dist\${NAME}-${VERSION}-setup.exe"
InstallDir "$LOCALAPPDATA\Programs\${TITLE}"
InstallDirRegKey HKCU "${LISTING}" InstallLocation
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor lzma

!insertmacro MUI_PAGE_LICENSE "${BUNDLE}\_internal\licences\GPL-3.txt"
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Japanese

; By name, so that nothing else in the folder goes. A running program cannot be deleted.
!macro RemoveProgram
  ClearErrors
  Delete "$INSTDIR\tutor-window.exe"
  IfErrors +3
  Delete "$INSTDIR\tutor.exe"
  IfErrors 0 +3
  MessageBox MB_OK|MB_ICONSTOP "Close ${TITLE}, then try again." /SD IDOK
  Abort
  RMDir /r "$INSTDIR\_internal"
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${BUNDLE}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"

  ; The shortcuts start in this folder.
  SetOutPath "$DOCUMENTS"
  CreateShortcut "$SMPROGRAMS\${TITLE}.lnk" "$INSTDIR\tutor-window.exe"
  CreateShortcut "$SMPROGRAMS\${TITLE} command line.lnk" "$SYSDIR\cmd.exe" \
    '/K set "PATH=$INSTDIR;%PATH%"' "$INSTDIR\tutor.exe"

  WriteRegStr HKCU "${LISTING}" DisplayName "${TITLE}"
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\tutor-window.exe"
  WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\${TITLE}.lnk"
  Delete "$SMPROGRAMS\${TITLE} command line.lnk"
  DeleteRegKey HKCU "${LISTING}"
SectionEnd
