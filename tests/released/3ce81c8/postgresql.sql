CREATE TABLE public.dejacrash_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.failed_jobs (
    subject character varying NOT NULL,
    installation_id bigint,
    repo_id bigint,
    job text NOT NULL,
    error text NOT NULL,
    in_outage boolean NOT NULL,
    at double precision NOT NULL
);
CREATE TABLE public.fingerprints (
    repo_id bigint NOT NULL,
    fingerprint character varying NOT NULL,
    number integer NOT NULL
);
CREATE TABLE public.issues (
    repo_id bigint NOT NULL,
    number integer NOT NULL,
    created_at double precision NOT NULL,
    updated_at double precision NOT NULL,
    extractor integer NOT NULL,
    read_at double precision NOT NULL,
    record text
);
CREATE TABLE public.job_counts (
    kind character varying NOT NULL,
    outcome character varying NOT NULL,
    within_seconds double precision NOT NULL,
    jobs bigint NOT NULL,
    seconds double precision NOT NULL
);
CREATE TABLE public.quotas (
    installation_id bigint NOT NULL,
    remaining integer,
    resets_at double precision,
    paused_until double precision
);
CREATE TABLE public.repositories (
    id bigint NOT NULL,
    name character varying NOT NULL,
    installation_id bigint,
    watched_since double precision,
    swept_until double precision,
    indexed_by integer,
    backfill text,
    rules_seen character varying,
    digest_week character varying,
    digest_locked_until double precision
);
CREATE TABLE public.staged_comments (
    repo_id bigint NOT NULL,
    number integer NOT NULL,
    id bigint NOT NULL,
    comment text NOT NULL
);
CREATE TABLE public.unasked_replies (
    repo_id bigint NOT NULL,
    number integer NOT NULL,
    at double precision NOT NULL
);
CREATE TABLE public.workers (
    id character varying NOT NULL,
    alive_until double precision NOT NULL
);
INSERT INTO public.dejacrash_version VALUES ('0001');
INSERT INTO public.fingerprints VALUES (100001, 'v1:1716048dafd3180a', 1);
INSERT INTO public.fingerprints VALUES (100001, 'v1:cc9864ad55850975', 2);
INSERT INTO public.fingerprints VALUES (100001, 'v1:cc9864ad55850975', 3);
INSERT INTO public.fingerprints VALUES (100001, 'v1:2ee46f044695acfe', 4);
INSERT INTO public.fingerprints VALUES (100001, 'v1:687793efb3dadb80', 5);
INSERT INTO public.fingerprints VALUES (100001, 'v1:2ee46f044695acfe', 6);
INSERT INTO public.fingerprints VALUES (100001, 'v1:baa8b677748dc86b', 7);
INSERT INTO public.issues VALUES (100001, 1, 1798217917, 1798217917, 2, 1798217917.3348777, '{"number":1,"title":"Report 1","url":"https://github.example/acme/widget/issues/1","state":"open","created_at":"2026-12-25T16:58:37Z","reading":{"crashes":[{"format":"android","type":"SIGSEGV","message":"code 2 (SEGV_ACCERR)","frames":[{"function":"__memset_aarch64","module":"libc.so"},{"function":"create_fully_connected_nc","module":"libexecutorch.so"},{"function":"xnn_create_fully_connected_nc_f32","module":"libexecutorch.so"},{"function":"xnnpack::delegate::XNNCompiler::compileModel","module":"libexecutorch.so"}],"culprit":{"function":"create_fully_connected_nc","module":"libexecutorch.so"},"fingerprint":"v1:1716048dafd3180a","context":"Fatal signal 11 (SIGSEGV), code 2 (SEGV_ACCERR), fault addr 0xb400007a11000000 in tid 41 (main)\nbacktrace:\n#00 pc 0000000000051a10  /apex/com.android.runtime/lib64/bionic/libc.so (__memset_aarch64+144)\n#01 pc 00000000002b1c40  /data/app/org.example.demo/lib/arm64/libexecutorch.so (create_fully_connected_nc+1180)\n#02 pc 00000000002b2d10  /data/app/org.example.demo/lib/arm64/libexecutorch.so (xnn_create_fully_connected_nc_f32+420)\n#03 pc 00000000001a0e88  /data/app/org.example.demo/lib/arm64/libexecutorch.so (xnnpack::delegate::XNNCompiler::compileModel+900)","excerpt":"Fatal signal 11 (SIGSEGV), code 2 (SEGV_ACCERR), fault addr 0xb400007a11000000 in tid 41 (main)\nbacktrace:\n#00 pc 0000000000051a10  /apex/com.android.runtime/lib64/bionic/libc.so (__memset_aarch64+144)\n#01 pc 00000000002b1c40  /data/app/org.example.demo/lib/arm64/libexecutorch.so (create_fully_connected_nc+1180)\n#02 pc 00000000002b2d10  /data/app/org.example.demo/lib/arm64/libexecutorch.so (xnn_create_fully_connected_nc_f32+420)\n#03 pc 00000000001a0e88  /data/app/org.example.demo/lib/arm64/libexecutorch.so (xnnpack::delegate::XNNCompiler::compileModel+900)"}],"report":"Report 1\n\n```\nFatal signal 11 (SIGSEGV), code 2 (SEGV_ACCERR), fault addr 0xb400007a11000000 in tid 41 (main)\nbacktrace:\n  #00 pc 0000000000051a10  /apex/com.android.runtime/lib64/bionic/libc.so (__memset_aarch64+144)\n  #01 pc 00000000002b1c40  /data/app/org.example.demo/lib/arm64/libexecutorch.so (create_fully_connected_nc+1180)\n  #02 pc 00000000002b2d10  /data/app/org.example.demo/lib/arm64/libexecutorch.so (xnn_create_fully_connected_nc_f32+420)\n  #03 pc 00000000001a0e88  /data/app/org.example.demo/lib/arm64/libexecutorch.so (xnnpack::delegate::XNNCompiler::compileModel+900)\n```\n\nexecutorch==1.0.0rc2\n","versions":{"executorch":["1.0.0rc2"]},"runtimes":["executorch","xnnpack"]},"decisions":{},"commenters":[],"member_commented":false}');
INSERT INTO public.issues VALUES (100001, 2, 1798217917, 1798217917, 2, 1798217917.5415225, '{"number":2,"title":"Report 2","url":"https://github.example/acme/widget/issues/2","state":"open","created_at":"2026-12-25T16:58:37Z","reading":{"crashes":[{"format":"python","type":"RuntimeError","message":"adapter table has rank 16 but the sprocket registry was frozen before it was loaded","frames":[{"function":"load_adapter","file":"/srv/app/widget/adapters.py","line":88},{"function":"<module>","file":"/srv/app/run.py","line":3}],"culprit":{"function":"load_adapter","file":"/srv/app/widget/adapters.py","line":88},"fingerprint":"v1:cc9864ad55850975","context":"Traceback (most recent call last):\nFile \"/srv/app/run.py\", line 3, in <module>\nmain()\nFile \"/srv/app/widget/adapters.py\", line 88, in load_adapter\nraise error\nRuntimeError: adapter table has rank 16 but the sprocket registry was frozen before it was loaded","excerpt":"Traceback (most recent call last):\nFile \"/srv/app/run.py\", line 3, in <module>\nmain()\nFile \"/srv/app/widget/adapters.py\", line 88, in load_adapter\nraise error\nRuntimeError: adapter table has rank 16 but the sprocket registry was frozen before it was loaded"}],"report":"Report 2\n\n```\nTraceback (most recent call last):\n  File \"/srv/app/run.py\", line 3, in <module>\n    main()\n  File \"/srv/app/widget/adapters.py\", line 88, in load_adapter\n    raise error\nRuntimeError: adapter table has rank 16 but the sprocket registry was frozen before it was loaded\n```\n"},"decisions":{"taught":true},"commenters":["maintainer"],"member_commented":true}');
INSERT INTO public.issues VALUES (100001, 3, 1798217917, 1798217917, 2, 1798217917.578393, '{"number":3,"title":"Report 3","url":"https://github.example/acme/widget/issues/3","state":"open","created_at":"2026-12-25T16:58:37Z","reading":{"crashes":[{"format":"python","type":"RuntimeError","message":"adapter table has rank 8 but the sprocket registry was frozen before it was loaded","frames":[{"function":"load_adapter","file":"/srv/app/widget/adapters.py","line":88},{"function":"<module>","file":"/srv/app/run.py","line":3}],"culprit":{"function":"load_adapter","file":"/srv/app/widget/adapters.py","line":88},"fingerprint":"v1:cc9864ad55850975","context":"Traceback (most recent call last):\nFile \"/srv/app/run.py\", line 3, in <module>\nmain()\nFile \"/srv/app/widget/adapters.py\", line 88, in load_adapter\nraise error\nRuntimeError: adapter table has rank 8 but the sprocket registry was frozen before it was loaded","excerpt":"Traceback (most recent call last):\nFile \"/srv/app/run.py\", line 3, in <module>\nmain()\nFile \"/srv/app/widget/adapters.py\", line 88, in load_adapter\nraise error\nRuntimeError: adapter table has rank 8 but the sprocket registry was frozen before it was loaded"}],"report":"Report 3\n\n```\nTraceback (most recent call last):\n  File \"/srv/app/run.py\", line 3, in <module>\n    main()\n  File \"/srv/app/widget/adapters.py\", line 88, in load_adapter\n    raise error\nRuntimeError: adapter table has rank 8 but the sprocket registry was frozen before it was loaded\n```\n"},"decisions":{},"commenters":[],"member_commented":false}');
INSERT INTO public.issues VALUES (100001, 4, 1798217917, 1798217917, 2, 1798217917.7416728, '{"number":4,"title":"Report 4","url":"https://github.example/acme/widget/issues/4","state":"open","created_at":"2026-12-25T16:58:37Z","reading":{"crashes":[{"format":"python","type":"ValueError","message":"To use fp16 input, please set minimum deployment target to iOS16+","frames":[{"function":"convert","file":"/srv/app/widget/adapters.py","line":88},{"function":"<module>","file":"/srv/app/run.py","line":3}],"culprit":{"function":"convert","file":"/srv/app/widget/adapters.py","line":88},"fingerprint":"v1:2ee46f044695acfe","context":"Traceback (most recent call last):\nFile \"/srv/app/run.py\", line 3, in <module>\nmain()\nFile \"/srv/app/widget/adapters.py\", line 88, in convert\nraise error\nValueError: To use fp16 input, please set minimum deployment target to iOS16+","excerpt":"Traceback (most recent call last):\nFile \"/srv/app/run.py\", line 3, in <module>\nmain()\nFile \"/srv/app/widget/adapters.py\", line 88, in convert\nraise error\nValueError: To use fp16 input, please set minimum deployment target to iOS16+"}],"report":"Report 4\n\n```\nTraceback (most recent call last):\n  File \"/srv/app/run.py\", line 3, in <module>\n    main()\n  File \"/srv/app/widget/adapters.py\", line 88, in convert\n    raise error\nValueError: To use fp16 input, please set minimum deployment target to iOS16+\n```\n"},"decisions":{"withdrawn":["e83728f768"],"targets":{"100041":"e83728f768"}},"commenters":["maintainer"],"member_commented":true}');
INSERT INTO public.issues VALUES (100001, 5, 1798217917, 1798217917, 2, 1798217917.9664512, '{"number":5,"title":"Report 5","url":"https://github.example/acme/widget/issues/5","state":"open","created_at":"2026-12-25T16:58:37Z","reading":{"crashes":[{"format":"python","type":"ValueError","message":"[reshape] Cannot reshape array of size 96 into shape (5,7).","frames":[{"function":"forward","file":"/srv/app/widget/adapters.py","line":88},{"function":"<module>","file":"/srv/app/run.py","line":3}],"culprit":{"function":"forward","file":"/srv/app/widget/adapters.py","line":88},"fingerprint":"v1:687793efb3dadb80","context":"Traceback (most recent call last):\nFile \"/srv/app/run.py\", line 3, in <module>\nmain()\nFile \"/srv/app/widget/adapters.py\", line 88, in forward\nraise error\nValueError: [reshape] Cannot reshape array of size 96 into shape (5,7).","excerpt":"Traceback (most recent call last):\nFile \"/srv/app/run.py\", line 3, in <module>\nmain()\nFile \"/srv/app/widget/adapters.py\", line 88, in forward\nraise error\nValueError: [reshape] Cannot reshape array of size 96 into shape (5,7)."}],"report":"Report 5\n\n```\nTraceback (most recent call last):\n  File \"/srv/app/run.py\", line 3, in <module>\n    main()\n  File \"/srv/app/widget/adapters.py\", line 88, in forward\n    raise error\nValueError: [reshape] Cannot reshape array of size 96 into shape (5,7).\n```\n"},"decisions":{"same":[1]},"commenters":["maintainer"],"member_commented":true}');
INSERT INTO public.issues VALUES (100001, 6, 1798217917, 1798217918, 2, 1798217918.1022072, '{"number":6,"title":"Report 6","url":"https://github.example/acme/widget/issues/6","state":"open","created_at":"2026-12-25T16:58:37Z","reading":{"crashes":[{"format":"python","type":"ValueError","message":"To use fp16 input, please set minimum deployment target to iOS16+","frames":[{"function":"convert","file":"/srv/app/widget/adapters.py","line":88},{"function":"<module>","file":"/srv/app/run.py","line":3}],"culprit":{"function":"convert","file":"/srv/app/widget/adapters.py","line":88},"fingerprint":"v1:2ee46f044695acfe","context":"Traceback (most recent call last):\nFile \"/srv/app/run.py\", line 3, in <module>\nmain()\nFile \"/srv/app/widget/adapters.py\", line 88, in convert\nraise error\nValueError: To use fp16 input, please set minimum deployment target to iOS16+","excerpt":"Traceback (most recent call last):\nFile \"/srv/app/run.py\", line 3, in <module>\nmain()\nFile \"/srv/app/widget/adapters.py\", line 88, in convert\nraise error\nValueError: To use fp16 input, please set minimum deployment target to iOS16+"}],"report":"Report 6\n\n```\nTraceback (most recent call last):\n  File \"/srv/app/run.py\", line 3, in <module>\n    main()\n  File \"/srv/app/widget/adapters.py\", line 88, in convert\n    raise error\nValueError: To use fp16 input, please set minimum deployment target to iOS16+\n```\n"},"decisions":{"ignored":true},"commenters":["maintainer"],"member_commented":true}');
INSERT INTO public.issues VALUES (100001, 7, 1798217917, 1798217917, 2, 1798217918.129739, '{"number":7,"title":"Report 7","url":"https://github.example/acme/widget/issues/7","state":"open","created_at":"2026-12-25T16:58:37Z","reading":{"crashes":[{"format":"python","type":"RuntimeError","message":"gear seven slipped twice in the main box","frames":[{"function":"load_adapter","file":"/srv/app/widget/adapters.py","line":88},{"function":"<module>","file":"/srv/app/run.py","line":3}],"culprit":{"function":"load_adapter","file":"/srv/app/widget/adapters.py","line":88},"fingerprint":"v1:baa8b677748dc86b","context":"Traceback (most recent call last):\nFile \"/srv/app/run.py\", line 3, in <module>\nmain()\nFile \"/srv/app/widget/adapters.py\", line 88, in load_adapter\nraise error\nRuntimeError: gear seven slipped twice in the main box","excerpt":"Traceback (most recent call last):\nFile \"/srv/app/run.py\", line 3, in <module>\nmain()\nFile \"/srv/app/widget/adapters.py\", line 88, in load_adapter\nraise error\nRuntimeError: gear seven slipped twice in the main box"}],"report":"Report 7\n\n```\nTraceback (most recent call last):\n  File \"/srv/app/run.py\", line 3, in <module>\n    main()\n  File \"/srv/app/widget/adapters.py\", line 88, in load_adapter\n    raise error\nRuntimeError: gear seven slipped twice in the main box\n```\n\nalready oiled"},"decisions":{},"commenters":[],"member_commented":false}');
INSERT INTO public.issues VALUES (100001, 8, 1798217917, 1798217917, 2, 1798217918.179776, NULL);
INSERT INTO public.repositories VALUES (100001, 'acme/widget', 100002, NULL, 1798131518.190465, NULL, NULL, NULL, '2026-12-18', NULL);
INSERT INTO public.unasked_replies VALUES (100001, 1, 1798217917.373668);
INSERT INTO public.unasked_replies VALUES (100001, 3, 1798217917.6145272);
INSERT INTO public.unasked_replies VALUES (100001, 4, 1798217917.6683528);
INSERT INTO public.unasked_replies VALUES (100001, 5, 1798217917.811295);
INSERT INTO public.unasked_replies VALUES (100001, 6, 1798217918.04437);
INSERT INTO public.unasked_replies VALUES (100001, 7, 1798217918.1617718);
ALTER TABLE ONLY public.dejacrash_version
    ADD CONSTRAINT dejacrash_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.failed_jobs
    ADD CONSTRAINT failed_jobs_pkey PRIMARY KEY (subject);
ALTER TABLE ONLY public.fingerprints
    ADD CONSTRAINT fingerprints_pkey PRIMARY KEY (repo_id, fingerprint, number);
ALTER TABLE ONLY public.issues
    ADD CONSTRAINT issues_pkey PRIMARY KEY (repo_id, number);
ALTER TABLE ONLY public.job_counts
    ADD CONSTRAINT job_counts_pkey PRIMARY KEY (kind, outcome, within_seconds);
ALTER TABLE ONLY public.quotas
    ADD CONSTRAINT quotas_pkey PRIMARY KEY (installation_id);
ALTER TABLE ONLY public.repositories
    ADD CONSTRAINT repositories_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.staged_comments
    ADD CONSTRAINT staged_comments_pkey PRIMARY KEY (repo_id, number, id);
ALTER TABLE ONLY public.unasked_replies
    ADD CONSTRAINT unasked_replies_pkey PRIMARY KEY (repo_id, number);
ALTER TABLE ONLY public.workers
    ADD CONSTRAINT workers_pkey PRIMARY KEY (id);
CREATE INDEX ix_failed_jobs_installation_id ON public.failed_jobs USING btree (installation_id);
CREATE INDEX ix_fingerprints_issue ON public.fingerprints USING btree (repo_id, number);
CREATE INDEX ix_issues_created ON public.issues USING btree (repo_id, created_at);
CREATE INDEX ix_repositories_installation_id ON public.repositories USING btree (installation_id);
ALTER TABLE ONLY public.fingerprints
    ADD CONSTRAINT fingerprints_repo_id_fkey FOREIGN KEY (repo_id) REFERENCES public.repositories(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.issues
    ADD CONSTRAINT issues_repo_id_fkey FOREIGN KEY (repo_id) REFERENCES public.repositories(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.staged_comments
    ADD CONSTRAINT staged_comments_repo_id_fkey FOREIGN KEY (repo_id) REFERENCES public.repositories(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.unasked_replies
    ADD CONSTRAINT unasked_replies_repo_id_fkey FOREIGN KEY (repo_id) REFERENCES public.repositories(id) ON DELETE CASCADE;
