@echo off
rem "run" opens the tutor, "run test" runs its tests, "run package" builds the desktop bundle,
rem and other arguments go to tutor.
rem All of them first set up what is missing: see packaging\bootstrap.py.
setlocal

rem A Python that the pins are checked for comes first, since the newest may still lack wheels.
for %%P in ("py -3.13" "py -3.12" "py -3.11" "python" "py -3") do (
    %%~P -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>&1 && (
        set "TUTOR_PYTHON=%%~P"
        goto found
    )
)
echo The tutor needs Python 3.11 or later: https://www.python.org/downloads/ 1>&2
exit /b 1

:found
%TUTOR_PYTHON% "%~dp0packaging\bootstrap.py" %*
exit /b %errorlevel%
