; Installs for the current user, so it needs no administrator. .ci/windows defines VERSION, FILES, PICTURES and OUTPUT.

Target amd64-unicode
; A dictionary larger than the program, so that its second copy takes no room.
SetCompressor /SOLID lzma
SetCompressorDictSize 32
RequestExecutionLevel user
ManifestDPIAware true

!define NAME "Tower of Hanoi"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Hanoi"
!define OPENER_KEY "Software\Classes\Applications\${NAME}.exe"

Name "${NAME}"
OutFile "${OUTPUT}"
BrandingText "${NAME} ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Hanoi"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "${NAME}"
VIAddVersionKey FileDescription "${NAME} Setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "GNU General Public License, version 3"

!include MUI2.nsh
!include path.nsh

!define MUI_ICON "${PICTURES}/hanoi.ico"
!define MUI_UNICON "${PICTURES}/hanoi.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PICTURES}/side.bmp"
!define MUI_FINISHPAGE_RUN "$INSTDIR\${NAME}.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "${NAME} will be removed. Your scores and settings will be kept."
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

Section
    SetOutPath "$INSTDIR"
    File "${FILES}/${NAME}.exe" "${FILES}/hanoi.exe" "${FILES}/LICENSES.txt"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "$INSTDIR\${NAME}.exe"
    Call AddToPath

    ; It is offered under "Open with", and takes no kind of file for its own.
    WriteRegStr HKCU "${OPENER_KEY}\shell\open\command" "" '"$INSTDIR\${NAME}.exe" "%1"'
    WriteRegStr HKCU "${OPENER_KEY}\SupportedTypes" .toml ""
    WriteRegStr HKCU "${OPENER_KEY}\SupportedTypes" .csv ""

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "${NAME}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\${NAME}.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize $0
SectionEnd

; Deletes by name, as the user may have chosen a folder that holds other things.
Section Uninstall
    ${Do}
        ClearErrors
        Delete "$INSTDIR\${NAME}.exe"
        Delete "$INSTDIR\hanoi.exe"
        ${IfNot} ${Errors}
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL "Close ${NAME}, then try again." /SD IDCANCEL IDCANCEL`
            Abort
        ${EndIf}
    ${Loop}
    Delete "$INSTDIR\LICENSES.txt"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\${NAME}.lnk"
    Call un.RemoveFromPath
    DeleteRegKey HKCU "${OPENER_KEY}"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
