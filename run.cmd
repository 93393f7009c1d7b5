@echo off
rem "run" opens the tutor, "run test" runs its tests, "run package" builds the desktop bundle,
rem and other arguments go to tutor.
rem All of them first set up what is missing: see packaging\bootstrap.py.
setlocal

rem Python 3.14 comes last, since training and word recognition have no wheels for it.
set "TUTOR_PYTHON="
for %%P in ("py -3.13" "py -3.12" "py -3.11" "python" "py -3.14" "py -3") do call :try %%P
if not defined TUTOR_PYTHON goto unsuitable
%TUTOR_PYTHON% "%~dp0packaging\bootstrap.py" %*
set TUTOR_STATUS=%errorlevel%
goto end

:try
if defined TUTOR_PYTHON exit /b
%~1 -c "" >nul 2>&1
if not "%errorlevel%"=="0" exit /b
set "TUTOR_ANY_PYTHON=%~1"
%~1 "%~dp0packaging\systems.py" >nul 2>&1
if "%errorlevel%"=="0" set "TUTOR_PYTHON=%~1"
exit /b

:unsuitable
set TUTOR_STATUS=1
if defined TUTOR_ANY_PYTHON %TUTOR_ANY_PYTHON% "%~dp0packaging\systems.py"
if not defined TUTOR_ANY_PYTHON echo The tutor needs Python 3.11 to 3.14: https://www.python.org/downloads/ 1>&2

:end
rem After a double click, the console would close on the message.
if not "%TUTOR_STATUS%"=="0" if "%~1"=="" pause
exit /b %TUTOR_STATUS%
