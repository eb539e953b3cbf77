;;; checks.el --- Uses the package through its keys  -*- lexical-binding: t; coding: utf-8 -*-

(require 'ert)
(require 'eglot)

(setq-default indent-tabs-mode nil)
(setq make-backup-files nil
      ert-batch-backtrace-right-margin 1
      ert-batch-print-length nil
      eglot-sync-connect 90
      eglot-connect-timeout 90
      kyopro-indent-timeout 30)

(defun solution (body)
  (concat "#include <cstdio>\n#include <string>\nint main() {\n" body "}\n"))

(defun visit (name text)
  "Write TEXT to the file NAME, and visit it."
  (let ((path (expand-file-name name "~")))
    (make-directory (file-name-directory path) t)
    (write-region text nil path nil 'silent)
    (find-file path)))

(defun press (keys)
  (execute-kbd-macro (kbd keys)))

(defun wait-until (condition)
  (let ((deadline (+ (float-time) 90)))
    (while (not (funcall condition))
      (should (< (float-time) deadline))
      (accept-process-output nil 0.02))))

(defun output-of (source input)
  "Compile the C++ text SOURCE and run it on INPUT."
  (with-temp-buffer
    (let ((program (expand-file-name "~/program")))
      (should (equal (list (call-process-region source nil "g++" nil t nil "-std=c++17" "-xc++" "-" "-o" program)
                           (buffer-string))
                     '(0 "")))
      (call-process-region input nil program nil t)
      (buffer-string))))

(defun start-server ()
  (kyopro-eglot)
  (run-hooks 'post-command-hook)
  (wait-until #'kyopro-eglot--server))

(ert-deftest paste-and-expand-beside-clangd ()
  (visit "clangd/a.cpp" (solution "  int n;\n  /* 日本😀 */ scn n\n  printf(\"%d\", n + kmp_periods(std::string(\"abab\"))[3]);\n"))
  (let ((eglot-server-programs '((c++-mode "clangd"))))
    (call-interactively #'eglot))
  (unwind-protect
      (progn
        (search-forward "scn n")
        (press "C-c ; e")
        (should (looking-back (regexp-quote "😀 */ scanf(\"%d\",&n);") nil))
        (press "C-c ; p k m p RET")
        (should (looking-back (regexp-quote "&n);") nil))
        (should (equal (output-of (buffer-string) "40") "42")))
    (eglot-shutdown (eglot-current-server))))

(ert-deftest an-expansion-is-one-undo-step ()
  (let ((text (solution "  [kmp]\n  df a,b\n  print,dd,a,b\n")))
    (visit "undo.cpp" text)
    (press "C-c ; e")
    (should (string-search "kmp_table" (buffer-string)))
    (press "C-/")
    (should (equal (buffer-string) text))))

(ert-deftest a-narrowed-legacy-file-keeps-its-encoding ()
  (let ((coding-system-for-write 'cp932-dos) (coding-system-for-read 'cp932-dos))
    (visit "legacy.cpp" (solution "  // 表\n  retrun 0;\n")))
  (narrow-to-region 1 5)
  (kyopro-expand)
  (save-buffer)
  (with-temp-buffer
    (set-buffer-multibyte nil)
    (insert-file-contents-literally "~/legacy.cpp")
    (should (equal (buffer-string) (encode-coding-string (solution "  // 表\n  return 0;\n") 'cp932-dos)))))

(ert-deftest rand-expands-in-a-shell-script ()
  (visit "run.sh" "./gen [rand]\n")
  (kyopro-expand)
  (should (string-match-p "\\`./gen [0-9]\\{6\\}\n\\'" (buffer-string))))

(ert-deftest faults-are-explained-and-change-nothing ()
  (visit "fault.cpp" (solution ""))
  (should (string-search "did you mean kmp" (cadr (should-error (kyopro-paste "kpm") :type 'user-error))))
  (let ((kyopro-command '("no-such-kyopro")))
    (should (string-search "Cannot find no-such-kyopro" (cadr (should-error (kyopro-expand) :type 'user-error)))))
  (should-not (buffer-modified-p)))

(ert-deftest the-whole-buffer-is-indented ()
  (visit "indent.cpp" (solution "rep(i,n)\nrep(j,n)\nx++;\ny++;\n"))
  (press "C-c ; i")
  (should (equal (buffer-string) (solution "  rep(i,n)\n    rep(j,n)\n      x++;\n  y++;\n"))))

(ert-deftest a-bundle-is-copied ()
  (visit "bundle.cpp" (solution "  printf(\"%d\", kmp_periods(std::string(\"abab\"))[3]);\n"))
  (insert "#include \"string/kmp.hpp\"\n")
  (press "C-c ; b")
  (should (equal (output-of (current-kill 0) "") "2")))

(defun compilation-text ()
  (wait-until (lambda () (not compilation-in-progress)))
  (with-current-buffer "*kyopro*" (substring-no-properties (buffer-string))))

(ert-deftest tests-and-stress-run-on-the-saved-buffer ()
  (visit "run/test/a/one.in" "2\n")
  (visit "run/test/a/one.out" "4\n")
  (visit "run/gen.py" "import sys\nprint(sys.argv[1])\n")
  (visit "run/slow.py" "print(int(input()) ** 2)\n")
  (visit "run/a.py" "")
  (insert "print(int(input()) * 2)\n")
  (press "C-c ; t")
  (should (string-search "1 of 1 passed" (compilation-text)))
  (press "C-c ; s")
  (should (string-search "brute force: slow.py" (compilation-text)))
  (press "C-u C-c ; s g e n . p y RET s l o w . p y RET")
  (should (string-search "WA: seed 1 " (compilation-text))))

(ert-deftest eglot-completion-pastes-the-entry ()
  (visit "server/a.cpp" (solution "  kmp_peri\n"))
  (start-server)
  (search-forward "kmp_peri")
  (completion-at-point)
  (should (looking-back "  kmp_periods(?" nil))
  (should (string-search "kmp_table" (buffer-string))))

(ert-deftest eglot-indents-every-shared-case ()
  (visit "server/b.cpp" "")
  (start-server)
  (dolist (example (with-temp-buffer
                     (insert-file-contents (getenv "INDENT_CASES"))
                     (json-parse-buffer :object-type 'plist :array-type 'list)))
    (erase-buffer)
    (insert (plist-get example :before))
    (press "RET")
    (should (equal (list (plist-get example :name) (current-column))
                   (list (plist-get example :name) (* 2 (plist-get example :level)))))))
