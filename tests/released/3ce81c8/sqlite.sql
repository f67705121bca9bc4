BEGIN TRANSACTION;
CREATE TABLE dejacrash_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT dejacrash_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "dejacrash_version" VALUES('0001');
CREATE TABLE failed_jobs (
	subject VARCHAR NOT NULL, 
	installation_id BIGINT, 
	repo_id BIGINT, 
	job TEXT NOT NULL, 
	error TEXT NOT NULL, 
	in_outage BOOLEAN NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (subject)
);
CREATE TABLE fingerprints (
	repo_id BIGINT NOT NULL, 
	fingerprint VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	PRIMARY KEY (repo_id, fingerprint, number), 
	FOREIGN KEY(repo_id) REFERENCES repositories (id) ON DELETE CASCADE
);
INSERT INTO "fingerprints" VALUES(100001,'v1:1716048dafd3180a',1);
INSERT INTO "fingerprints" VALUES(100001,'v1:cc9864ad55850975',2);
INSERT INTO "fingerprints" VALUES(100001,'v1:cc9864ad55850975',3);
INSERT INTO "fingerprints" VALUES(100001,'v1:2ee46f044695acfe',4);
INSERT INTO "fingerprints" VALUES(100001,'v1:687793efb3dadb80',5);
INSERT INTO "fingerprints" VALUES(100001,'v1:2ee46f044695acfe',6);
INSERT INTO "fingerprints" VALUES(100001,'v1:baa8b677748dc86b',7);
CREATE TABLE issues (
	repo_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	created_at DOUBLE NOT NULL, 
	updated_at DOUBLE NOT NULL, 
	extractor INTEGER NOT NULL, 
	read_at DOUBLE NOT NULL, 
	record TEXT, 
	PRIMARY KEY (repo_id, number), 
	FOREIGN KEY(repo_id) REFERENCES repositories (id) ON DELETE CASCADE
);
INSERT INTO "issues" VALUES(100001,1,1798217915.0,1798217915.0,2,1.79821791553908300401e+09,'{"number":1,"title":"Report 1","url":"https://github.example/acme/widget/issues/1","state":"open","created_at":"2026-12-25T16:58:35Z","reading":{"crashes":[{"format":"android","type":"SIGSEGV","message":"code 2 (SEGV_ACCERR)","frames":[{"function":"__memset_aarch64","module":"libc.so"},{"function":"create_fully_connected_nc","module":"libexecutorch.so"},{"function":"xnn_create_fully_connected_nc_f32","module":"libexecutorch.so"},{"function":"xnnpack::delegate::XNNCompiler::compileModel","module":"libexecutorch.so"}],"culprit":{"function":"create_fully_connected_nc","module":"libexecutorch.so"},"fingerprint":"v1:1716048dafd3180a","context":"Fatal signal 11 (SIGSEGV), code 2 (SEGV_ACCERR), fault addr 0xb400007a11000000 in tid 41 (main)\nbacktrace:\n#00 pc 0000000000051a10  /apex/com.android.runtime/lib64/bionic/libc.so (__memset_aarch64+144)\n#01 pc 00000000002b1c40  /data/app/org.example.demo/lib/arm64/libexecutorch.so (create_fully_connected_nc+1180)\n#02 pc 00000000002b2d10  /data/app/org.example.demo/lib/arm64/libexecutorch.so (xnn_create_fully_connected_nc_f32+420)\n#03 pc 00000000001a0e88  /data/app/org.example.demo/lib/arm64/libexecutorch.so (xnnpack::delegate::XNNCompiler::compileModel+900)","excerpt":"Fatal signal 11 (SIGSEGV), code 2 (SEGV_ACCERR), fault addr 0xb400007a11000000 in tid 41 (main)\nbacktrace:\n#00 pc 0000000000051a10  /apex/com.android.runtime/lib64/bionic/libc.so (__memset_aarch64+144)\n#01 pc 00000000002b1c40  /data/app/org.example.demo/lib/arm64/libexecutorch.so (create_fully_connected_nc+1180)\n#02 pc 00000000002b2d10  /data/app/org.example.demo/lib/arm64/libexecutorch.so (xnn_create_fully_connected_nc_f32+420)\n#03 pc 00000000001a0e88  /data/app/org.example.demo/lib/arm64/libexecutorch.so (xnnpack::delegate::XNNCompiler::compileModel+900)"}],"report":"Report 1\n\n```\nFatal signal 11 (SIGSEGV), code 2 (SEGV_ACCERR), fault addr 0xb400007a11000000 in tid 41 (main)\nbacktrace:\n  #00 pc 0000000000051a10  /apex/com.android.runtime/lib64/bionic/libc.so (__memset_aarch64+144)\n  #01 pc 00000000002b1c40  /data/app/org.example.demo/lib/arm64/libexecutorch.so (create_fully_connected_nc+1180)\n  #02 pc 00000000002b2d10  /data/app/org.example.demo/lib/arm64/libexecutorch.so (xnn_create_fully_connected_nc_f32+420)\n  #03 pc 00000000001a0e88  /data/app/org.example.demo/lib/arm64/libexecutorch.so (xnnpack::delegate::XNNCompiler::compileModel+900)\n```\n\nexecutorch==1.0.0rc2\n","versions":{"executorch":["1.0.0rc2"]},"runtimes":["executorch","xnnpack"]},"decisions":{},"commenters":[],"member_commented":false}');
INSERT INTO "issues" VALUES(100001,2,1798217915.0,1798217916.0,2,1.79821791619944071774e+09,'{"number":2,"title":"Report 2","url":"https://github.example/acme/widget/issues/2","state":"open","created_at":"2026-12-25T16:58:35Z","reading":{"crashes":[{"format":"python","type":"RuntimeError","message":"adapter table has rank 16 but the sprocket registry was frozen before it was loaded","frames":[{"function":"load_adapter","file":"/srv/app/widget/adapters.py","line":88},{"function":"<module>","file":"/srv/app/run.py","line":3}],"culprit":{"function":"load_adapter","file":"/srv/app/widget/adapters.py","line":88},"fingerprint":"v1:cc9864ad55850975","context":"Traceback (most recent call last):\nFile \"/srv/app/run.py\", line 3, in <module>\nmain()\nFile \"/srv/app/widget/adapters.py\", line 88, in load_adapter\nraise error\nRuntimeError: adapter table has rank 16 but the sprocket registry was frozen before it was loaded","excerpt":"Traceback (most recent call last):\nFile \"/srv/app/run.py\", line 3, in <module>\nmain()\nFile \"/srv/app/widget/adapters.py\", line 88, in load_adapter\nraise error\nRuntimeError: adapter table has rank 16 but the sprocket registry was frozen before it was loaded"}],"report":"Report 2\n\n```\nTraceback (most recent call last):\n  File \"/srv/app/run.py\", line 3, in <module>\n    main()\n  File \"/srv/app/widget/adapters.py\", line 88, in load_adapter\n    raise error\nRuntimeError: adapter table has rank 16 but the sprocket registry was frozen before it was loaded\n```\n"},"decisions":{"taught":true},"commenters":["maintainer"],"member_commented":true}');
INSERT INTO "issues" VALUES(100001,3,1798217915.0,1798217915.0,2,1.79821791623842644688e+09,'{"number":3,"title":"Report 3","url":"https://github.example/acme/widget/issues/3","state":"open","created_at":"2026-12-25T16:58:35Z","reading":{"crashes":[{"format":"python","type":"RuntimeError","message":"adapter table has rank 8 but the sprocket registry was frozen before it was loaded","frames":[{"function":"load_adapter","file":"/srv/app/widget/adapters.py","line":88},{"function":"<module>","file":"/srv/app/run.py","line":3}],"culprit":{"function":"load_adapter","file":"/srv/app/widget/adapters.py","line":88},"fingerprint":"v1:cc9864ad55850975","context":"Traceback (most recent call last):\nFile \"/srv/app/run.py\", line 3, in <module>\nmain()\nFile \"/srv/app/widget/adapters.py\", line 88, in load_adapter\nraise error\nRuntimeError: adapter table has rank 8 but the sprocket registry was frozen before it was loaded","excerpt":"Traceback (most recent call last):\nFile \"/srv/app/run.py\", line 3, in <module>\nmain()\nFile \"/srv/app/widget/adapters.py\", line 88, in load_adapter\nraise error\nRuntimeError: adapter table has rank 8 but the sprocket registry was frozen before it was loaded"}],"report":"Report 3\n\n```\nTraceback (most recent call last):\n  File \"/srv/app/run.py\", line 3, in <module>\n    main()\n  File \"/srv/app/widget/adapters.py\", line 88, in load_adapter\n    raise error\nRuntimeError: adapter table has rank 8 but the sprocket registry was frozen before it was loaded\n```\n"},"decisions":{},"commenters":[],"member_commented":false}');
INSERT INTO "issues" VALUES(100001,4,1798217915.0,1798217916.0,2,1.79821791638336825371e+09,'{"number":4,"title":"Report 4","url":"https://github.example/acme/widget/issues/4","state":"open","created_at":"2026-12-25T16:58:35Z","reading":{"crashes":[{"format":"python","type":"ValueError","message":"To use fp16 input, please set minimum deployment target to iOS16+","frames":[{"function":"convert","file":"/srv/app/widget/adapters.py","line":88},{"function":"<module>","file":"/srv/app/run.py","line":3}],"culprit":{"function":"convert","file":"/srv/app/widget/adapters.py","line":88},"fingerprint":"v1:2ee46f044695acfe","context":"Traceback (most recent call last):\nFile \"/srv/app/run.py\", line 3, in <module>\nmain()\nFile \"/srv/app/widget/adapters.py\", line 88, in convert\nraise error\nValueError: To use fp16 input, please set minimum deployment target to iOS16+","excerpt":"Traceback (most recent call last):\nFile \"/srv/app/run.py\", line 3, in <module>\nmain()\nFile \"/srv/app/widget/adapters.py\", line 88, in convert\nraise error\nValueError: To use fp16 input, please set minimum deployment target to iOS16+"}],"report":"Report 4\n\n```\nTraceback (most recent call last):\n  File \"/srv/app/run.py\", line 3, in <module>\n    main()\n  File \"/srv/app/widget/adapters.py\", line 88, in convert\n    raise error\nValueError: To use fp16 input, please set minimum deployment target to iOS16+\n```\n"},"decisions":{"withdrawn":["e83728f768"],"targets":{"100041":"e83728f768"}},"commenters":["maintainer"],"member_commented":true}');
INSERT INTO "issues" VALUES(100001,5,1798217915.0,1798217916.0,2,1.79821791660273551938e+09,'{"number":5,"title":"Report 5","url":"https://github.example/acme/widget/issues/5","state":"open","created_at":"2026-12-25T16:58:35Z","reading":{"crashes":[{"format":"python","type":"ValueError","message":"[reshape] Cannot reshape array of size 96 into shape (5,7).","frames":[{"function":"forward","file":"/srv/app/widget/adapters.py","line":88},{"function":"<module>","file":"/srv/app/run.py","line":3}],"culprit":{"function":"forward","file":"/srv/app/widget/adapters.py","line":88},"fingerprint":"v1:687793efb3dadb80","context":"Traceback (most recent call last):\nFile \"/srv/app/run.py\", line 3, in <module>\nmain()\nFile \"/srv/app/widget/adapters.py\", line 88, in forward\nraise error\nValueError: [reshape] Cannot reshape array of size 96 into shape (5,7).","excerpt":"Traceback (most recent call last):\nFile \"/srv/app/run.py\", line 3, in <module>\nmain()\nFile \"/srv/app/widget/adapters.py\", line 88, in forward\nraise error\nValueError: [reshape] Cannot reshape array of size 96 into shape (5,7)."}],"report":"Report 5\n\n```\nTraceback (most recent call last):\n  File \"/srv/app/run.py\", line 3, in <module>\n    main()\n  File \"/srv/app/widget/adapters.py\", line 88, in forward\n    raise error\nValueError: [reshape] Cannot reshape array of size 96 into shape (5,7).\n```\n"},"decisions":{"same":[1]},"commenters":["maintainer"],"member_commented":true}');
INSERT INTO "issues" VALUES(100001,6,1798217915.0,1798217916.0,2,1.79821791671271109585e+09,'{"number":6,"title":"Report 6","url":"https://github.example/acme/widget/issues/6","state":"open","created_at":"2026-12-25T16:58:35Z","reading":{"crashes":[{"format":"python","type":"ValueError","message":"To use fp16 input, please set minimum deployment target to iOS16+","frames":[{"function":"convert","file":"/srv/app/widget/adapters.py","line":88},{"function":"<module>","file":"/srv/app/run.py","line":3}],"culprit":{"function":"convert","file":"/srv/app/widget/adapters.py","line":88},"fingerprint":"v1:2ee46f044695acfe","context":"Traceback (most recent call last):\nFile \"/srv/app/run.py\", line 3, in <module>\nmain()\nFile \"/srv/app/widget/adapters.py\", line 88, in convert\nraise error\nValueError: To use fp16 input, please set minimum deployment target to iOS16+","excerpt":"Traceback (most recent call last):\nFile \"/srv/app/run.py\", line 3, in <module>\nmain()\nFile \"/srv/app/widget/adapters.py\", line 88, in convert\nraise error\nValueError: To use fp16 input, please set minimum deployment target to iOS16+"}],"report":"Report 6\n\n```\nTraceback (most recent call last):\n  File \"/srv/app/run.py\", line 3, in <module>\n    main()\n  File \"/srv/app/widget/adapters.py\", line 88, in convert\n    raise error\nValueError: To use fp16 input, please set minimum deployment target to iOS16+\n```\n"},"decisions":{"ignored":true},"commenters":["maintainer"],"member_commented":true}');
INSERT INTO "issues" VALUES(100001,7,1798217915.0,1798217915.0,2,1.79821791673400497441e+09,'{"number":7,"title":"Report 7","url":"https://github.example/acme/widget/issues/7","state":"open","created_at":"2026-12-25T16:58:35Z","reading":{"crashes":[{"format":"python","type":"RuntimeError","message":"gear seven slipped twice in the main box","frames":[{"function":"load_adapter","file":"/srv/app/widget/adapters.py","line":88},{"function":"<module>","file":"/srv/app/run.py","line":3}],"culprit":{"function":"load_adapter","file":"/srv/app/widget/adapters.py","line":88},"fingerprint":"v1:baa8b677748dc86b","context":"Traceback (most recent call last):\nFile \"/srv/app/run.py\", line 3, in <module>\nmain()\nFile \"/srv/app/widget/adapters.py\", line 88, in load_adapter\nraise error\nRuntimeError: gear seven slipped twice in the main box","excerpt":"Traceback (most recent call last):\nFile \"/srv/app/run.py\", line 3, in <module>\nmain()\nFile \"/srv/app/widget/adapters.py\", line 88, in load_adapter\nraise error\nRuntimeError: gear seven slipped twice in the main box"}],"report":"Report 7\n\n```\nTraceback (most recent call last):\n  File \"/srv/app/run.py\", line 3, in <module>\n    main()\n  File \"/srv/app/widget/adapters.py\", line 88, in load_adapter\n    raise error\nRuntimeError: gear seven slipped twice in the main box\n```\n\nalready oiled"},"decisions":{},"commenters":[],"member_commented":false}');
INSERT INTO "issues" VALUES(100001,8,1798217915.0,1798217915.0,2,1.7982179167695016861e+09,NULL);
CREATE TABLE job_counts (
	kind VARCHAR NOT NULL, 
	outcome VARCHAR NOT NULL, 
	within_seconds DOUBLE NOT NULL, 
	jobs BIGINT NOT NULL, 
	seconds DOUBLE NOT NULL, 
	PRIMARY KEY (kind, outcome, within_seconds)
);
CREATE TABLE quotas (
	installation_id BIGINT NOT NULL, 
	remaining INTEGER, 
	resets_at DOUBLE, 
	paused_until DOUBLE, 
	PRIMARY KEY (installation_id)
);
CREATE TABLE repositories (
	id BIGINT NOT NULL, 
	name VARCHAR NOT NULL, 
	installation_id BIGINT, 
	watched_since DOUBLE, 
	swept_until DOUBLE, 
	indexed_by INTEGER, 
	backfill TEXT, 
	rules_seen VARCHAR, 
	digest_week VARCHAR, 
	digest_locked_until DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "repositories" VALUES(100001,'acme/widget',100002,NULL,1.79813151677629494669e+09,NULL,NULL,NULL,'2026-12-18',NULL);
CREATE TABLE staged_comments (
	repo_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	id BIGINT NOT NULL, 
	comment TEXT NOT NULL, 
	PRIMARY KEY (repo_id, number, id), 
	FOREIGN KEY(repo_id) REFERENCES repositories (id) ON DELETE CASCADE
);
CREATE TABLE unasked_replies (
	repo_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (repo_id, number), 
	FOREIGN KEY(repo_id) REFERENCES repositories (id) ON DELETE CASCADE
);
INSERT INTO "unasked_replies" VALUES(100001,1,1.79821791578900098797e+09);
INSERT INTO "unasked_replies" VALUES(100001,3,1.7982179162672832012e+09);
INSERT INTO "unasked_replies" VALUES(100001,4,1.79821791631128478049e+09);
INSERT INTO "unasked_replies" VALUES(100001,5,1.79821791645050072664e+09);
INSERT INTO "unasked_replies" VALUES(100001,6,1.79821791666871380805e+09);
INSERT INTO "unasked_replies" VALUES(100001,7,1.79821791675738215446e+09);
CREATE TABLE workers (
	id VARCHAR NOT NULL, 
	alive_until DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
CREATE INDEX ix_repositories_installation_id ON repositories (installation_id);
CREATE INDEX ix_issues_created ON issues (repo_id, created_at);
CREATE INDEX ix_fingerprints_issue ON fingerprints (repo_id, number);
CREATE INDEX ix_failed_jobs_installation_id ON failed_jobs (installation_id);
COMMIT;
