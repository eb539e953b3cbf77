;;; kyopro.el --- Paste, expand, bundle and test contest solutions  -*- lexical-binding: t -*-

;; Version: 0.2.0
;; Package-Requires: ((emacs "29.1"))
;; Keywords: languages, tools
;; SPDX-License-Identifier: MIT-0

;;; Commentary:

;; These commands run the kyopro command line, so they need no language
;; server and work beside clangd.  `kyopro-global-mode' binds them in C,
;; C++ and Python buffers.  `kyopro-eglot' adds completion and
;; indentation, with kyopro as the buffer's server.

;;; Code:

(require 'subr-x)

(autoload 'kyopro-eglot "kyopro-eglot" "Make kyopro the Eglot server of this buffer." t)

(defgroup kyopro nil
  "An editor suite for competitive programmers."
  :group 'tools)

(defcustom kyopro-command '("kyopro")
  "The kyopro program and its first arguments."
  :type '(repeat string))

(defcustom kyopro-paste-command '("paste-lib")
  "The paste-lib program and its first arguments."
  :type '(repeat string))

(defconst kyopro-languages
  '((c++-mode . "cpp") (c++-ts-mode . "cpp")
    (c-mode . "c") (c-ts-mode . "c")
    (python-mode . "python") (python-ts-mode . "python"))
  "The name that kyopro has for each major mode's language.")

(defun kyopro--language ()
  "Return kyopro's name for the language of this buffer."
  (or (cdr (seq-find (lambda (pair) (derived-mode-p (car pair))) kyopro-languages))
      "text"))

(defun kyopro--run (command input)
  "Run the list COMMAND on the string INPUT.
Return a list of its exit status, its output and its messages."
  (unless (executable-find (car command))
    (user-error "Cannot find %s; install kyopro, or set `kyopro-command' and `kyopro-paste-command'" (car command)))
  (let ((messages (make-temp-file "kyopro"))
        (process-environment (cons "PYTHONIOENCODING=utf-8" process-environment))
        (default-directory (if (file-directory-p default-directory) default-directory "~/"))
        (coding-system-for-read 'utf-8))
    (unwind-protect
        (with-temp-buffer
          (set-buffer-multibyte nil)
          (insert (encode-coding-string input 'utf-8-unix))
          (let* ((output (generate-new-buffer " *kyopro*" t))
                 (status (apply #'call-process-region nil nil (car command) nil
                                (list output messages) nil (cdr command))))
            (list status
                  (with-current-buffer output (prog1 (buffer-string) (kill-buffer)))
                  (with-temp-buffer (insert-file-contents messages) (string-trim (buffer-string))))))
      (delete-file messages))))

(defun kyopro--output (command)
  "Return the output and messages of COMMAND, or signal why it failed."
  (pcase-let ((`(,status ,output ,messages) (kyopro--run command "")))
    (unless (eql status 0)
      (user-error "%s" messages))
    (list output messages)))

;;;; Changing the buffer

(defun kyopro--point-at (position)
  "Return the point at POSITION, which counts lines and characters from 0."
  (save-excursion
    (goto-char (point-min))
    (forward-line (plist-get position :line))
    (min (+ (point) (plist-get position :character)) (line-end-position))))

(defun kyopro--apply (change)
  "Make CHANGE as one undo step, move point and show its messages."
  (let ((spans (mapcar (lambda (edit)
                         (let ((range (plist-get edit :range)))
                           (list (kyopro--point-at (plist-get range :start))
                                 (kyopro--point-at (plist-get range :end))
                                 (plist-get edit :newText))))
                       (plist-get change :edits))))
    (undo-boundary)
    (atomic-change-group
      (save-excursion
        (pcase-dolist (`(,start ,end ,text) (nreverse (sort spans #'car-less-than-car)))
          (delete-region start end)
          (goto-char start)
          (insert-before-markers text)))))
  (when-let* ((cursor (plist-get change :cursor)))
    (goto-char (kyopro--point-at cursor)))
  (when-let* ((messages (plist-get change :messages)))
    (message "%s" (mapconcat (lambda (entry)
                               (let ((line (plist-get entry :line)))
                                 (concat (and line (format "Line %d: " (1+ line)))
                                         (plist-get entry :message))))
                             messages "\n"))))

(defun kyopro--change-by (command)
  "Give the buffer to COMMAND, and make the change that it prints."
  (barf-if-buffer-read-only)
  (save-restriction
    (widen)
    (pcase-let ((`(,_ ,output ,messages)
                 (kyopro--run `(,@command "--json" "--lang" ,(kyopro--language)
                                          ,@(and buffer-file-name (list "--stdin-path" buffer-file-name)))
                              (buffer-string))))
      (when (string-empty-p output)
        (user-error "%s" messages))
      (unless (string-empty-p messages)
        (message "%s" messages))
      (kyopro--apply (json-parse-string output :object-type 'plist :array-type 'list
                                        :null-object nil :false-object nil)))))

(defun kyopro--line-option ()
  "Return the arguments that say which line point is on."
  (list "--line" (number-to-string (line-number-at-pos nil t))))

;;;###autoload
(defun kyopro-expand ()
  "Expand every shorthand in the buffer."
  (interactive)
  (kyopro--change-by `(,@kyopro-command "expand" "-" ,@(kyopro--line-option))))

(defun kyopro--read-entry ()
  "Ask for the name of a library entry, showing each one's summary."
  (let* ((listing (car (kyopro--output `(,@kyopro-paste-command "--list" "--lang" ,(kyopro--language)))))
         (entries (mapcar (lambda (line)
                            (let ((end (or (string-match "  " line) (length line))))
                              (cons (substring line 0 end) (string-trim (substring line end)))))
                          (split-string listing "\n" t)))
         (completion-extra-properties
          (list :annotation-function (lambda (name) (concat "  " (cdr (assoc name entries)))))))
    (completing-read "Paste library entry: " entries)))

;;;###autoload
(defun kyopro-paste (name)
  "Paste the library entry NAME at file scope.
With a semicolon after NAME, paste it at point."
  (interactive (list (kyopro--read-entry)))
  (kyopro--change-by `(,@kyopro-paste-command ,name "--into" "-" ,@(kyopro--line-option))))

(defun kyopro-indent-width ()
  "Return the width of one level of indentation in this buffer."
  (seq-find #'integerp (list (and (not (derived-mode-p 'c-ts-base-mode)) (bound-and-true-p c-basic-offset))
                             (bound-and-true-p c-ts-mode-indent-offset)
                             tab-width)))

(defun kyopro-indents-with-tabs-p ()
  "Return non-nil if one level of indentation is one tab."
  (and indent-tabs-mode (= tab-width (kyopro-indent-width))))

;;;###autoload
(defun kyopro-indent-buffer ()
  "Correct the indentation of this C or C++ buffer."
  (interactive)
  (kyopro--change-by `(,@kyopro-command "indent" "-"
                                        ,@(if (kyopro-indents-with-tabs-p)
                                              '("--tabs")
                                            (list "--width" (number-to-string (kyopro-indent-width)))))))

;;;; Running the solution

(defun kyopro--saved-file ()
  "Save the buffer and return its file."
  (save-buffer)
  (or buffer-file-name (user-error "Save the buffer to a file first")))

;;;###autoload
(defun kyopro-bundle ()
  "Save the buffer, bundle it, check that it compiles and copy the result."
  (interactive)
  (pcase-let ((`(,text ,messages)
               (with-temp-message "Bundling..."
                 (kyopro--output `(,@kyopro-command "bundle" "--check" ,(kyopro--saved-file))))))
    (kill-new text)
    (message "%s" (string-trim (format "Copied %d bytes\n%s" (string-bytes text) messages)))))

(defun kyopro--compile (subcommand &rest arguments)
  "Run SUBCOMMAND on the saved buffer with ARGUMENTS, in a compilation buffer."
  (let ((words `(,@kyopro-command ,subcommand ,(kyopro--saved-file) ,@arguments))
        ;; On a terminal kyopro would print colours and progress lines.
        (process-connection-type nil))
    (compilation-start (mapconcat #'shell-quote-argument words " ") nil (lambda (_) "*kyopro*"))))

;;;###autoload
(defun kyopro-test ()
  "Save the buffer and run it on its test cases."
  (interactive)
  (kyopro--compile "test"))

;;;###autoload
(defun kyopro-stress (&optional generator brute)
  "Search the outputs of GENERATOR for an input on which this solution fails.
BRUTE is a solution to compare with.  By default both are the
problem's own; with a prefix argument, ask for them."
  (interactive (and current-prefix-arg
                    (list (read-file-name "Generator: " nil nil t)
                          (read-file-name "Brute force (empty for the default): " nil ""))))
  (apply #'kyopro--compile "stress"
         (append (and generator (list "--gen" (expand-file-name generator)))
                 (and brute (not (file-directory-p (expand-file-name brute)))
                      (list "--brute" (expand-file-name brute))))))

;;;; Keys

(defvar-keymap kyopro-mode-map
  :doc "Keys of `kyopro-mode'."
  "C-c ; e" #'kyopro-expand
  "C-c ; p" #'kyopro-paste
  "C-c ; i" #'kyopro-indent-buffer
  "C-c ; b" #'kyopro-bundle
  "C-c ; t" #'kyopro-test
  "C-c ; s" #'kyopro-stress)

;;;###autoload
(define-minor-mode kyopro-mode
  "Keys for pasting, expanding, bundling and testing.

\\{kyopro-mode-map}"
  :lighter " kyopro")

(defun kyopro--turn-on ()
  "Turn on `kyopro-mode' if the buffer is in one of its languages."
  (unless (equal (kyopro--language) "text")
    (kyopro-mode)))

;;;###autoload
(define-globalized-minor-mode kyopro-global-mode kyopro-mode kyopro--turn-on)

(provide 'kyopro)
;;; kyopro.el ends here
