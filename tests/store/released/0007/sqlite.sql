BEGIN TRANSACTION;
CREATE TABLE alert_episodes (
	session BIGINT NOT NULL, 
	last_ordinal INTEGER NOT NULL, 
	alert TEXT NOT NULL, 
	first_ordinal INTEGER NOT NULL, 
	first_item TEXT NOT NULL, 
	attempts INTEGER NOT NULL, 
	first_at BIGINT, 
	last_at BIGINT, 
	is_ongoing BOOLEAN NOT NULL, 
	ended_at BIGINT, 
	PRIMARY KEY (session, last_ordinal, alert)
)
 WITHOUT ROWID

;
INSERT INTO "alert_episodes" VALUES(33,2,'failing',0,'failure-1',3,1791194400000000,1791194400000000,1,NULL);
CREATE TABLE attempt_entries (
	session BIGINT NOT NULL, 
	ordinal INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	item TEXT NOT NULL, 
	position BIGINT, 
	is_placed BOOLEAN NOT NULL, 
	fingerprint TEXT, 
	is_copy BOOLEAN NOT NULL, 
	model TEXT, 
	kind TEXT NOT NULL, 
	state TEXT NOT NULL, 
	"trigger" TEXT, 
	reason TEXT, 
	at BIGINT, 
	heard_at BIGINT, 
	ordered_until BIGINT, 
	calls_before INTEGER, 
	ratio DOUBLE, 
	saved DOUBLE, 
	duration_ms DOUBLE, 
	rereads INTEGER, 
	cost_usd DOUBLE, 
	PRIMARY KEY (session, ordinal)
)
 WITHOUT ROWID

;
INSERT INTO "attempt_entries" VALUES(1,0,1,'21',21,1,'b4d7a845da6d064f29777ff5',0,'sonnet','microcompacted','compacted','auto',NULL,1772442021000000,1798805425629510,0,4,0.36,3200.0,NULL,0,NULL);
INSERT INTO "attempt_entries" VALUES(1,1,2,'24',24,1,'04e6d7aa48d8a4cf255665f0',0,'sonnet','summarized','compacted','auto',NULL,1772442024000000,1798805425629510,1772442024000000,5,0.1,8100.0,NULL,0,NULL);
INSERT INTO "attempt_entries" VALUES(1,2,3,'30',30,1,'7573450c08625524640130ac',0,'sonnet','summarized','failed','manual','Error during compaction: down',1772442030000000,1798805425629510,1772442024000000,6,NULL,NULL,NULL,0,NULL);
INSERT INTO "attempt_entries" VALUES(1,3,4,'39',39,1,'761011761d1b1e467833eac8',0,'sonnet','summarized','compacted','manual',NULL,1772442039000000,1798805425629510,1772442039000000,7,7.77777777777777790113e-02,8300.0,NULL,0,NULL);
INSERT INTO "attempt_entries" VALUES(3,0,1,'21',21,1,'b4d7a845da6d064f29777ff5',1,'sonnet','microcompacted','compacted','auto',NULL,1772442021000000,1798805425631748,0,4,0.36,3200.0,NULL,0,NULL);
INSERT INTO "attempt_entries" VALUES(3,1,2,'24',24,1,'04e6d7aa48d8a4cf255665f0',1,'sonnet','summarized','compacted','auto',NULL,1772442024000000,1798805425631748,1772442024000000,5,0.1,8100.0,NULL,0,NULL);
INSERT INTO "attempt_entries" VALUES(6,0,1,'4',4,1,'8ae3a5788e21392db50796f0',0,'house-model','summarized','compacted','auto',NULL,1704877204000000,1798805425633694,1704877204000000,1,1.11111111111111104943e-01,8000.0,NULL,1,0.02035);
INSERT INTO "attempt_entries" VALUES(6,1,2,'9',9,1,'9d5ecb0185b611029b978e9c',0,'house-model','summarized','compacted','auto',NULL,1704877209000000,1798805425633694,1704877209000000,2,NULL,NULL,NULL,0,0.01853);
INSERT INTO "attempt_entries" VALUES(7,0,1,'4',4,1,'c22ab7e834eee9569c76bd23',0,'house-model','summarized','compacted','auto',NULL,1707555604000000,1798805425634099,1707555604000000,1,1.11111111111111104943e-01,8000.0,NULL,1,0.02035);
INSERT INTO "attempt_entries" VALUES(7,1,2,'9',9,1,'084bb9a97ac04270c5c92cec',0,'house-model','summarized','compacted','auto',NULL,1707555609000000,1798805429364901,1707555609000000,2,NULL,NULL,NULL,0,0.01853);
INSERT INTO "attempt_entries" VALUES(8,0,1,'4',4,1,'03d1e71d325d7cf71a8f1910',0,'house-model','summarized','compacted','auto',NULL,1744275604000000,1798805425634706,1744275604000000,1,1.11111111111111104943e-01,8000.0,NULL,1,0.02075);
INSERT INTO "attempt_entries" VALUES(8,1,2,'9',9,1,'768d5ad51d79c5506688a014',0,'house-model','summarized','compacted','auto',NULL,1744275609000000,1798805425634706,1744275609000000,2,NULL,NULL,NULL,0,0.01853);
INSERT INTO "attempt_entries" VALUES(9,0,1,'13',13,1,'02e7b175dba406493ee8682a',0,'gpt-5','summarized','compacted','auto',NULL,1772355613000000,1798805425639366,1772355613000000,2,5.55555555555555524716e-02,8500.0,2000.0,0,0.0115625);
INSERT INTO "attempt_entries" VALUES(15,0,1,'9',9,1,'1794f8d7eedfc2b371e2b3d1',0,'house-model','summarized','compacted','auto',NULL,1704877209000000,1798805425648717,1704877209000000,1,1.0,0.0,2000.0,1,0.00252);
INSERT INTO "attempt_entries" VALUES(15,1,2,'17',17,1,'f7de319d5a8b5acb2d7b135b',0,'house-model','summarized','compacted','auto',NULL,1704877217000000,1798805425648717,1704877217000000,2,NULL,NULL,2000.0,0,0.0013);
INSERT INTO "attempt_entries" VALUES(16,0,1,'13',13,1,'286c5c5415210ff1f7ccb120',0,'gpt-5','summarized','compacted','auto',NULL,1710061213000000,1798805425649467,1710061213000000,2,5.55555555555555524716e-02,8500.0,2000.0,0,0.0115625);
INSERT INTO "attempt_entries" VALUES(18,0,1,'9',9,1,'cbeff891b111072233c292dd',0,'house-model','summarized','compacted','auto',NULL,1707555609000000,1798805425651423,1707555609000000,1,1.0,0.0,2000.0,1,0.00252);
INSERT INTO "attempt_entries" VALUES(18,1,2,'17',17,1,'491d04bdb0532b8c3f682337',0,'house-model','summarized','compacted','auto',NULL,1707555617000000,1798805429374641,1707555617000000,2,NULL,NULL,2000.0,0,0.0013);
INSERT INTO "attempt_entries" VALUES(19,0,1,'20',20,1,'c8ae757a4adc5e2aadd3fa6d',0,'gpt-5','summarized','compacted','auto',NULL,1772614820000000,1798805425653105,1772614820000000,2,0.01,89100.0,4200.0,0,0.056975);
INSERT INTO "attempt_entries" VALUES(19,1,2,'30',30,1,'9244003e87c29cb4a50300bb',0,'gpt-5','summarized','failed','auto','Error running remote compact task: timed out',1772614830000000,1798805425653105,1772614820000000,3,NULL,NULL,2000.0,0,NULL);
INSERT INTO "attempt_entries" VALUES(19,2,3,'33',33,1,'a740240d7f43d08829fd52e0',0,'gpt-5','summarized','compacted','manual',NULL,1772614833000000,1798805425653105,1772614833000000,3,7.77777777777777790113e-01,200.0,2000.0,0,0.00078125);
INSERT INTO "attempt_entries" VALUES(19,3,4,'53',53,1,'b5041f4aedb3e99d34ff7ff2',0,'gpt-5','summarized','aborted','auto',NULL,1772614853000000,1798805425653105,1772614833000000,5,NULL,NULL,2000.0,0,NULL);
INSERT INTO "attempt_entries" VALUES(20,0,1,'9',9,1,'ed5c67b44d69f2a8eaaba6c6',0,'house-model','summarized','compacted','auto',NULL,1744275609000000,1798805425653777,1744275609000000,1,1.0,0.0,2000.0,1,0.00252);
INSERT INTO "attempt_entries" VALUES(20,1,2,'17',17,1,'5c1374faa3b8f95974288a61',0,'house-model','summarized','compacted','auto',NULL,1744275617000000,1798805425653777,1744275617000000,2,NULL,NULL,2000.0,0,0.0013);
INSERT INTO "attempt_entries" VALUES(21,0,1,'8',8,1,'c4df81636ca75ae81e76a7bd62dcce92',0,NULL,'microcompacted','compacted',NULL,NULL,1790003600800000,1798805425658473,0,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "attempt_entries" VALUES(21,1,2,'9',9,1,'3b9ac0cb6c6bf23b3afa9fc1cd83b395',0,NULL,'summarized','compacted',NULL,NULL,1790003600900000,1798805425658473,1790003600900000,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "attempt_entries" VALUES(24,0,1,'7',7,1,'fbd8e32f47ce2dc60bbfd932df218b31',0,'house-model','summarized','compacted',NULL,NULL,1704877200700000,1798805425660467,1704877200700000,2,5.6428571428571427937e-01,61.0,NULL,1,0.00249);
INSERT INTO "attempt_entries" VALUES(24,1,2,'18',18,1,'11c31837bcd7009c17621106ce1bd011',0,'house-model','summarized','compacted',NULL,NULL,1704877201800000,1798805425660467,1704877201800000,5,0.0,227.0,NULL,0,0.000454);
INSERT INTO "attempt_entries" VALUES(25,0,1,'7',7,1,'29ece74fa9c9f4c59fb4c53bdf84234a',0,'house-model','summarized','compacted',NULL,NULL,1707555600700000,1798805425660914,1707555600700000,2,5.6428571428571427937e-01,61.0,NULL,1,0.00249);
INSERT INTO "attempt_entries" VALUES(25,1,2,'18',18,1,'7fec156a01a7a25b602c8888a885dfee',0,'house-model','summarized','compacted',NULL,NULL,1707555601800000,1798805429389654,1707555601800000,5,0.0,227.0,NULL,0,0.000454);
INSERT INTO "attempt_entries" VALUES(26,0,1,'7',7,1,'d20951c8f6d1f331a5a5709b771faf88',0,'house-model','summarized','compacted',NULL,NULL,1744275600700000,1798805425661556,1744275600700000,2,2.32352941176470595419e-01,261.0,NULL,1,0.00329);
INSERT INTO "attempt_entries" VALUES(26,1,2,'18',18,1,'4263eb87ffb4a2c721df1dd1d13d2763',0,'house-model','summarized','compacted',NULL,NULL,1744275601800000,1798805425661556,1744275601800000,5,0.0,427.0,NULL,0,0.000854);
INSERT INTO "attempt_entries" VALUES(27,0,1,'13',13,1,'0e12c4cb0cd2580447ca58fad7329e3c',1,'model-a','microcompacted','compacted',NULL,NULL,1790000001300000,1798805425662541,0,3,5.31645569620253111153e-01,74.0,NULL,0,NULL);
INSERT INTO "attempt_entries" VALUES(27,1,2,'19',19,1,'a4dd1994959bcf774522517cb1c4a14c',1,'model-a','summarized','compacted',NULL,NULL,1790000001900000,1798805425662541,1790000001900000,4,8.28282828282828287314e-01,17.0,NULL,0,NULL);
INSERT INTO "attempt_entries" VALUES(28,0,1,'13',13,1,'0e12c4cb0cd2580447ca58fad7329e3c',0,'model-a','microcompacted','compacted',NULL,NULL,1790000001300000,1798805425663480,0,3,5.31645569620253111153e-01,74.0,NULL,0,NULL);
INSERT INTO "attempt_entries" VALUES(28,1,2,'19',19,1,'a4dd1994959bcf774522517cb1c4a14c',0,'model-a','summarized','compacted',NULL,NULL,1790000001900000,1798805425663480,1790000001900000,4,8.28282828282828287314e-01,17.0,NULL,0,NULL);
INSERT INTO "attempt_entries" VALUES(29,0,1,'8',8,1,'6ca30503c51e2eaa76694a6c81e022c8',0,NULL,'microcompacted','compacted',NULL,NULL,1790007200800000,1798805425666295,0,2,2.8350515463917524972e-01,139.0,NULL,0,NULL);
INSERT INTO "attempt_entries" VALUES(29,1,2,'9',9,1,'329cd552524f00d76bc6c5ba6cc0b6c7',0,NULL,'summarized','compacted',NULL,NULL,1790007200900000,1798805425666295,1790007200900000,2,6.90909090909090917165e-01,17.0,NULL,0,NULL);
INSERT INTO "attempt_entries" VALUES(30,0,1,'success',10,1,NULL,0,'model-b','summarized','compacted','auto',NULL,1791194400000000,1798805425668255,1791194400000000,1,2.85714285714285698425e-01,50000.0,NULL,NULL,NULL);
INSERT INTO "attempt_entries" VALUES(30,1,2,'nothing',20,1,NULL,0,'model-b','summarized','noop','auto',NULL,1791194400000000,1798805425668255,1791194400000000,2,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "attempt_entries" VALUES(32,0,1,'r1',1,1,NULL,0,NULL,'summarized','compacted','auto',NULL,1790000002000000,1798805425669904,1790000002000000,NULL,1.66666666666666657414e-01,75000.0,NULL,NULL,NULL);
INSERT INTO "attempt_entries" VALUES(32,1,2,'r3',3,1,NULL,0,NULL,'summarized','failed','auto','summarizer_failed',1790000004000000,1798805425669904,1790000002000000,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "attempt_entries" VALUES(33,0,1,'failure-1',20,1,NULL,0,NULL,'summarized','failed','auto','summary_too_long',1791194400000000,1798805425669998,0,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "attempt_entries" VALUES(33,1,2,'failure-2',30,1,NULL,0,NULL,'summarized','failed','auto','summary_too_long',1791194400000000,1798805425669998,0,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "attempt_entries" VALUES(33,2,3,'failure-3',40,1,NULL,0,NULL,'summarized','failed','auto','summary_too_long',1791194400000000,1798805425669998,0,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "attempt_entries" VALUES(36,0,1,'5',5,1,'9a0d7de02dcd0c7b5c5e4306',0,'house-model','summarized','compacted',NULL,NULL,1704877205000000,1798805425676948,1704877205000000,1,1.11111111111111104943e-01,8000.0,NULL,1,0.02049);
INSERT INTO "attempt_entries" VALUES(36,1,2,'9',9,1,'c138efd1c50ef71790d56081',0,'house-model','summarized','compacted',NULL,NULL,1704877209000000,1798805425676948,1704877209000000,2,NULL,NULL,NULL,0,0.018);
INSERT INTO "attempt_entries" VALUES(37,0,1,'5',5,1,'3bc7c82bfc2fda5f3b9453d5',0,'house-model','summarized','compacted',NULL,NULL,1707555605000000,1798805425677245,1707555605000000,1,1.11111111111111104943e-01,8000.0,NULL,1,0.02049);
INSERT INTO "attempt_entries" VALUES(37,1,2,'9',9,1,'2c1ba9ef557fab18581de69c',0,'house-model','summarized','compacted',NULL,NULL,1707555609000000,1798805429403057,1707555609000000,2,NULL,NULL,NULL,0,0.01877);
INSERT INTO "attempt_entries" VALUES(38,0,1,'23',23,1,'415010b79a547120df5a7d96',0,'loaf','summarized','compacted',NULL,NULL,1772701223000000,1798805425679264,1772701223000000,7,1.33333333333333331482e-01,7800.0,NULL,0,NULL);
INSERT INTO "attempt_entries" VALUES(38,1,2,'32',32,1,'2e0df4ab04cfaa86ee7eabd2',0,'loaf','summarized','compacted',NULL,NULL,1772701232000000,1798805425679264,1772701232000000,9,7.77777777777777790113e-02,8300.0,NULL,0,NULL);
INSERT INTO "attempt_entries" VALUES(39,0,1,'5',5,1,'ef9a426bc9242e16f15244b1',0,'house-model','summarized','compacted',NULL,NULL,1744275605000000,1798805425679766,1744275605000000,1,1.11111111111111104943e-01,8000.0,NULL,1,0.02089);
INSERT INTO "attempt_entries" VALUES(39,1,2,'9',9,1,'e18978490484ed6d512c8e0d',0,'house-model','summarized','compacted',NULL,NULL,1744275609000000,1798805425679766,1744275609000000,2,NULL,NULL,NULL,0,0.018);
INSERT INTO "attempt_entries" VALUES(40,0,1,'4',4,1,'3f5ea2fc0587e7e6ba76985d',0,'house-model','summarized','compacted','auto',NULL,1739178004000000,1798805426338278,1739178004000000,1,1.11111111111111104943e-01,8000.0,NULL,1,0.02035);
INSERT INTO "attempt_entries" VALUES(40,1,2,'9',9,1,'a801817937ea75d41fa90147',0,'house-model','summarized','compacted','auto',NULL,1739178009000000,1798805426338278,1739178009000000,2,NULL,NULL,NULL,0,0.01853);
INSERT INTO "attempt_entries" VALUES(41,0,1,'9',9,1,'2d75261038ab7425d3630a7f',0,'house-model','summarized','compacted','auto',NULL,1739178009000000,1798805426342383,1739178009000000,1,1.0,0.0,2000.0,1,0.00252);
INSERT INTO "attempt_entries" VALUES(41,1,2,'17',17,1,'6344d43157f301d26160e2ae',0,'house-model','summarized','compacted','auto',NULL,1739178017000000,1798805426342383,1739178017000000,2,NULL,NULL,2000.0,0,0.0013);
INSERT INTO "attempt_entries" VALUES(42,0,1,'7',7,1,'d23405829383ed0b43723bb92db4a9d4',0,'house-model','summarized','compacted',NULL,NULL,1739178000700000,1798805426345158,1739178000700000,2,5.6428571428571427937e-01,61.0,NULL,1,0.00249);
INSERT INTO "attempt_entries" VALUES(42,1,2,'18',18,1,'ade177126a7c2776b99a7dee8476a4f0',0,'house-model','summarized','compacted',NULL,NULL,1739178001800000,1798805426345158,1739178001800000,5,0.0,227.0,NULL,0,0.000454);
INSERT INTO "attempt_entries" VALUES(43,0,1,'first',10,1,NULL,0,NULL,'summarized','compacted','auto',NULL,1739181600000000,1798805426346003,1739181600000000,NULL,2.85714285714285698425e-01,50000.0,NULL,NULL,NULL);
INSERT INTO "attempt_entries" VALUES(43,1,2,'second',20,1,NULL,0,NULL,'summarized','failed','auto','summary_too_long',1739185200000000,1798805426346003,1739181600000000,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "attempt_entries" VALUES(44,0,1,'5',5,1,'4f80db805b05af979256759b',0,'house-model','summarized','compacted',NULL,NULL,1739178005000000,1798805426352059,1739178005000000,1,1.11111111111111104943e-01,8000.0,NULL,1,0.02049);
INSERT INTO "attempt_entries" VALUES(44,1,2,'9',9,1,'05c09ee506e021334b926434',0,'house-model','summarized','compacted',NULL,NULL,1739178009000000,1798805426352059,1739178009000000,2,NULL,NULL,NULL,0,0.018);
CREATE TABLE attempts (
	session BIGINT NOT NULL, 
	item TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	state TEXT NOT NULL, 
	outcome TEXT, 
	"trigger" TEXT, 
	tokens_before NUMERIC, 
	tokens_after NUMERIC, 
	detail TEXT, 
	run_id TEXT, 
	strategy_id TEXT, 
	duration_ms NUMERIC, 
	at BIGINT, 
	position BIGINT, 
	calls_before INTEGER, 
	model TEXT, 
	fingerprint TEXT, 
	after_seq INTEGER, 
	is_estimated BOOLEAN DEFAULT 0 NOT NULL, 
	is_copied BOOLEAN, 
	summariser_input BIGINT, 
	summariser_output BIGINT, 
	rereads INTEGER, 
	reread_tokens BIGINT, 
	cost_usd DOUBLE, 
	PRIMARY KEY (session, item)
);
INSERT INTO "attempts" VALUES(1,'21',1798805425625572,'microcompacted','compacted',NULL,'auto',5000,1800,NULL,'u16',NULL,NULL,1772442021000000,21,4,'sonnet','b4d7a845da6d064f29777ff5',21,0,NULL,NULL,NULL,0,0,NULL);
INSERT INTO "attempts" VALUES(1,'24',1798805425625572,'summarized','compacted',NULL,'auto',9000,900,NULL,'u16',NULL,NULL,1772442024000000,24,5,'sonnet','04e6d7aa48d8a4cf255665f0',26,0,NULL,NULL,NULL,0,0,NULL);
INSERT INTO "attempts" VALUES(1,'30',1798805425625572,'summarized','failed',NULL,'manual',NULL,NULL,'Error during compaction: down','u16',NULL,NULL,1772442030000000,30,6,'sonnet','7573450c08625524640130ac',30,0,NULL,NULL,NULL,0,0,NULL);
INSERT INTO "attempts" VALUES(1,'39',1798805425625572,'summarized','compacted',NULL,'manual',9000,700,NULL,'u33',NULL,NULL,1772442039000000,39,7,'sonnet','761011761d1b1e467833eac8',40,0,NULL,NULL,NULL,0,0,NULL);
INSERT INTO "attempts" VALUES(3,'21',1798805425630170,'microcompacted','compacted',NULL,'auto',5000,1800,NULL,'u16',NULL,NULL,1772442021000000,21,4,'sonnet','b4d7a845da6d064f29777ff5',21,0,1,NULL,NULL,0,0,NULL);
INSERT INTO "attempts" VALUES(3,'24',1798805425630170,'summarized','compacted',NULL,'auto',9000,900,NULL,'u16',NULL,NULL,1772442024000000,24,5,'sonnet','04e6d7aa48d8a4cf255665f0',26,0,1,NULL,NULL,0,0,NULL);
INSERT INTO "attempts" VALUES(8,'4',1798805430034731,'summarized','compacted',NULL,'auto',9000,1000,NULL,'u1',NULL,NULL,1744275604000000,4,1,'house-model','03d1e71d325d7cf71a8f1910',5,0,NULL,NULL,NULL,1,310,0.02075);
INSERT INTO "attempts" VALUES(8,'9',1798805430034731,'summarized','compacted',NULL,'auto',9000,NULL,NULL,'u6',NULL,NULL,1744275609000000,9,2,'house-model','768d5ad51d79c5506688a014',10,0,NULL,NULL,NULL,0,0,0.01853);
INSERT INTO "attempts" VALUES(9,'13',1798805425638435,'summarized','compacted',NULL,'auto',9000,500,NULL,'019c0000-0066-7000-8000-000000000000',NULL,2000,1772355613000000,13,2,'gpt-5','02e7b175dba406493ee8682a',13,0,NULL,NULL,NULL,0,0,0.0115625);
INSERT INTO "attempts" VALUES(19,'20',1798805425651466,'summarized','compacted',NULL,'auto',90000,900,NULL,'019c0000-0065-7000-8000-000000000000',NULL,4200,1772614820000000,20,2,'gpt-5','c8ae757a4adc5e2aadd3fa6d',20,0,NULL,45050,10,0,0,0.056975);
INSERT INTO "attempts" VALUES(19,'30',1798805425651466,'summarized','failed',NULL,'auto',900,NULL,'Error running remote compact task: timed out','019c0000-0066-7000-8000-000000000000',NULL,2000,1772614830000000,30,3,'gpt-5','9244003e87c29cb4a50300bb',30,0,NULL,NULL,NULL,0,0,NULL);
INSERT INTO "attempts" VALUES(19,'33',1798805425651466,'summarized','compacted',NULL,'manual',900,700,NULL,'019c0000-0066-7000-8000-000000000000',NULL,2000,1772614833000000,33,3,'gpt-5','a740240d7f43d08829fd52e0',33,0,NULL,475,10,0,0,0.00078125);
INSERT INTO "attempts" VALUES(19,'53',1798805425651466,'summarized','aborted',NULL,'auto',800,NULL,NULL,'019c0000-006a-7000-8000-000000000000',NULL,2000,1772614853000000,53,5,'gpt-5','b5041f4aedb3e99d34ff7ff2',53,0,NULL,NULL,NULL,0,0,NULL);
INSERT INTO "attempts" VALUES(20,'9',1798805430051129,'summarized','compacted',NULL,'auto',1000,1000,NULL,'line-4',NULL,2000,1744275609000000,9,1,'house-model','ed5c67b44d69f2a8eaaba6c6',9,0,NULL,600,10,1,110,0.00252);
INSERT INTO "attempts" VALUES(20,'17',1798805430051129,'summarized','compacted',NULL,'auto',1000,NULL,NULL,'line-12',NULL,2000,1744275617000000,17,2,'house-model','5c1374faa3b8f95974288a61',17,0,NULL,600,10,0,0,0.0013);
INSERT INTO "attempts" VALUES(21,'8',1798805425655658,'microcompacted','compacted',NULL,NULL,NULL,NULL,NULL,'run-2',NULL,NULL,1790003600800000,8,NULL,NULL,'c4df81636ca75ae81e76a7bd62dcce92',8,1,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "attempts" VALUES(21,'9',1798805425655658,'summarized','compacted',NULL,NULL,NULL,NULL,NULL,'run-2',NULL,NULL,1790003600900000,9,NULL,NULL,'3b9ac0cb6c6bf23b3afa9fc1cd83b395',9,1,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "attempts" VALUES(26,'7',1798805430054447,'summarized','compacted',NULL,NULL,340,79,NULL,'run-1',NULL,NULL,1744275600700000,7,2,'house-model','d20951c8f6d1f331a5a5709b771faf88',7,1,NULL,NULL,NULL,1,310,0.00329);
INSERT INTO "attempts" VALUES(26,'18',1798805430054447,'summarized','compacted',NULL,NULL,427,0,NULL,'run-8',NULL,NULL,1744275601800000,18,5,'house-model','4263eb87ffb4a2c721df1dd1d13d2763',18,1,NULL,NULL,NULL,0,0,0.000854);
INSERT INTO "attempts" VALUES(27,'13',1798805425661581,'microcompacted','compacted',NULL,NULL,158,84,NULL,'run-2',NULL,NULL,1790000001300000,13,3,'model-a','0e12c4cb0cd2580447ca58fad7329e3c',13,1,NULL,NULL,NULL,0,0,NULL);
INSERT INTO "attempts" VALUES(27,'19',1798805425661581,'summarized','compacted',NULL,NULL,99,82,NULL,'run-2',NULL,NULL,1790000001900000,19,4,'model-a','a4dd1994959bcf774522517cb1c4a14c',19,1,NULL,NULL,NULL,0,0,NULL);
INSERT INTO "attempts" VALUES(28,'13',1798805425662572,'microcompacted','compacted',NULL,NULL,158,84,NULL,'run-2',NULL,NULL,1790000001300000,13,3,'model-a','0e12c4cb0cd2580447ca58fad7329e3c',13,1,NULL,NULL,NULL,0,0,NULL);
INSERT INTO "attempts" VALUES(28,'19',1798805425662572,'summarized','compacted',NULL,NULL,99,82,NULL,'run-2',NULL,NULL,1790000001900000,19,4,'model-a','a4dd1994959bcf774522517cb1c4a14c',19,1,NULL,NULL,NULL,0,0,NULL);
INSERT INTO "attempts" VALUES(29,'8',1798805425663504,'microcompacted','compacted',NULL,NULL,194,55,NULL,'run-2',NULL,NULL,1790007200800000,8,2,NULL,'6ca30503c51e2eaa76694a6c81e022c8',8,1,NULL,NULL,NULL,0,0,NULL);
INSERT INTO "attempts" VALUES(29,'9',1798805425663504,'summarized','compacted',NULL,NULL,55,38,NULL,'run-2',NULL,NULL,1790007200900000,9,2,NULL,'329cd552524f00d76bc6c5ba6cc0b6c7',9,1,NULL,NULL,NULL,0,0,NULL);
INSERT INTO "attempts" VALUES(30,'success',1798805425668252,'summarized','compacted',NULL,'auto',70000,20000,NULL,'turn-1',NULL,NULL,1791194400000000,10,1,'model-b',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "attempts" VALUES(30,'nothing',1798805425668252,'summarized','noop',NULL,'auto',70000,NULL,NULL,NULL,NULL,NULL,1791194400000000,20,2,'model-b',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "attempts" VALUES(32,'r1',1798805425669904,'summarized','compacted',NULL,'auto',90000,15000,NULL,NULL,NULL,NULL,1790000002000000,1,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "attempts" VALUES(32,'r3',1798805425669904,'summarized','failed',NULL,'auto',90000,NULL,'summarizer_failed',NULL,NULL,NULL,1790000004000000,3,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "attempts" VALUES(33,'failure-2',1798805425669998,'summarized','failed',NULL,'auto',70000,NULL,'summary_too_long',NULL,NULL,NULL,1791194400000000,30,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "attempts" VALUES(33,'failure-3',1798805425669998,'summarized','failed',NULL,'auto',70000,NULL,'summary_too_long',NULL,NULL,NULL,1791194400000000,40,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "attempts" VALUES(33,'failure-1',1798805425669998,'summarized','failed',NULL,'auto',70000,NULL,'summary_too_long',NULL,NULL,NULL,1791194400000000,20,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "attempts" VALUES(38,'23',1798805425677267,'summarized','compacted',NULL,NULL,9000,1200,NULL,'e13',NULL,NULL,1772701223000000,23,7,'loaf','415010b79a547120df5a7d96',23,0,0,NULL,NULL,0,0,NULL);
INSERT INTO "attempts" VALUES(38,'32',1798805425677267,'summarized','compacted',NULL,NULL,9000,700,NULL,'e27',NULL,NULL,1772701232000000,32,9,'loaf','2e0df4ab04cfaa86ee7eabd2',32,0,0,NULL,NULL,0,0,NULL);
INSERT INTO "attempts" VALUES(39,'5',1798805430057543,'summarized','compacted',NULL,NULL,9000,1000,NULL,'e2',NULL,NULL,1744275605000000,5,1,'house-model','ef9a426bc9242e16f15244b1',5,0,0,NULL,NULL,1,310,0.02089);
INSERT INTO "attempts" VALUES(39,'9',1798805430057543,'summarized','compacted',NULL,NULL,9000,NULL,NULL,'e6',NULL,NULL,1744275609000000,9,2,'house-model','e18978490484ed6d512c8e0d',9,0,0,NULL,NULL,0,0,0.018);
INSERT INTO "attempts" VALUES(40,'4',1798805430034725,'summarized','compacted',NULL,'auto',9000,1000,NULL,'u1',NULL,NULL,1739178004000000,4,1,'house-model','3f5ea2fc0587e7e6ba76985d',5,0,NULL,NULL,NULL,1,110,0.02035);
INSERT INTO "attempts" VALUES(40,'9',1798805430034725,'summarized','compacted',NULL,'auto',9000,NULL,NULL,'u6',NULL,NULL,1739178009000000,9,2,'house-model','a801817937ea75d41fa90147',10,0,NULL,NULL,NULL,0,0,0.01853);
INSERT INTO "attempts" VALUES(41,'9',1798805430051121,'summarized','compacted',NULL,'auto',1000,1000,NULL,'line-4',NULL,2000,1739178009000000,9,1,'house-model','2d75261038ab7425d3630a7f',9,0,NULL,600,10,1,110,0.00252);
INSERT INTO "attempts" VALUES(41,'17',1798805430051121,'summarized','compacted',NULL,'auto',1000,NULL,NULL,'line-12',NULL,2000,1739178017000000,17,2,'house-model','6344d43157f301d26160e2ae',17,0,NULL,600,10,0,0,0.0013);
INSERT INTO "attempts" VALUES(42,'7',1798805430054443,'summarized','compacted',NULL,NULL,140,79,NULL,'run-1',NULL,NULL,1739178000700000,7,2,'house-model','d23405829383ed0b43723bb92db4a9d4',7,1,NULL,NULL,NULL,1,110,0.00249);
INSERT INTO "attempts" VALUES(42,'18',1798805430054443,'summarized','compacted',NULL,NULL,227,0,NULL,'run-8',NULL,NULL,1739178001800000,18,5,'house-model','ade177126a7c2776b99a7dee8476a4f0',18,1,NULL,NULL,NULL,0,0,0.000454);
INSERT INTO "attempts" VALUES(43,'second',1798805426346001,'summarized','failed',NULL,'auto',70000,NULL,'summary_too_long',NULL,NULL,NULL,1739185200000000,20,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "attempts" VALUES(43,'first',1798805426346001,'summarized','compacted',NULL,'auto',70000,20000,NULL,NULL,NULL,NULL,1739181600000000,10,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "attempts" VALUES(44,'5',1798805430057539,'summarized','compacted',NULL,NULL,9000,1000,NULL,'e2',NULL,NULL,1739178005000000,5,1,'house-model','4f80db805b05af979256759b',5,0,0,NULL,NULL,1,110,0.02049);
INSERT INTO "attempts" VALUES(44,'9',1798805430057539,'summarized','compacted',NULL,NULL,9000,NULL,NULL,'e6',NULL,NULL,1739178009000000,9,2,'house-model','05c09ee506e021334b926434',9,0,0,NULL,NULL,0,0,0.018);
INSERT INTO "attempts" VALUES(6,'4',1798805430034730,'summarized','compacted',NULL,'auto',9000,1000,NULL,'u1',NULL,NULL,1704877204000000,4,1,'house-model','8ae3a5788e21392db50796f0',5,0,NULL,NULL,NULL,1,110,0.02035);
INSERT INTO "attempts" VALUES(6,'9',1798805430034730,'summarized','compacted',NULL,'auto',9000,NULL,NULL,'u6',NULL,NULL,1704877209000000,9,2,'house-model','9d5ecb0185b611029b978e9c',10,0,NULL,NULL,NULL,0,0,0.01853);
INSERT INTO "attempts" VALUES(7,'4',1798805430034731,'summarized','compacted',NULL,'auto',9000,1000,NULL,'u1',NULL,NULL,1707555604000000,4,1,'house-model','c22ab7e834eee9569c76bd23',5,0,NULL,NULL,NULL,1,110,0.02035);
INSERT INTO "attempts" VALUES(15,'9',1798805430051125,'summarized','compacted',NULL,'auto',1000,1000,NULL,'line-4',NULL,2000,1704877209000000,9,1,'house-model','1794f8d7eedfc2b371e2b3d1',9,0,NULL,600,10,1,110,0.00252);
INSERT INTO "attempts" VALUES(15,'17',1798805430051125,'summarized','compacted',NULL,'auto',1000,NULL,NULL,'line-12',NULL,2000,1704877217000000,17,2,'house-model','f7de319d5a8b5acb2d7b135b',17,0,NULL,600,10,0,0,0.0013);
INSERT INTO "attempts" VALUES(16,'13',1798805427103789,'summarized','compacted',NULL,'auto',9000,500,NULL,'019c0000-0066-7000-8000-000000000000',NULL,2000,1710061213000000,13,2,'gpt-5','286c5c5415210ff1f7ccb120',13,0,NULL,NULL,NULL,0,0,0.0115625);
INSERT INTO "attempts" VALUES(24,'7',1798805430054445,'summarized','compacted',NULL,NULL,140,79,NULL,'run-1',NULL,NULL,1704877200700000,7,2,'house-model','fbd8e32f47ce2dc60bbfd932df218b31',7,1,NULL,NULL,NULL,1,110,0.00249);
INSERT INTO "attempts" VALUES(24,'18',1798805430054445,'summarized','compacted',NULL,NULL,227,0,NULL,'run-8',NULL,NULL,1704877201800000,18,5,'house-model','11c31837bcd7009c17621106ce1bd011',18,1,NULL,NULL,NULL,0,0,0.000454);
INSERT INTO "attempts" VALUES(36,'5',1798805430057542,'summarized','compacted',NULL,NULL,9000,1000,NULL,'e2',NULL,NULL,1704877205000000,5,1,'house-model','9a0d7de02dcd0c7b5c5e4306',5,0,0,NULL,NULL,1,110,0.02049);
INSERT INTO "attempts" VALUES(36,'9',1798805430057542,'summarized','compacted',NULL,NULL,9000,NULL,NULL,'e6',NULL,NULL,1704877209000000,9,2,'house-model','c138efd1c50ef71790d56081',9,0,0,NULL,NULL,0,0,0.018);
INSERT INTO "attempts" VALUES(37,'5',1798805430057542,'summarized','compacted',NULL,NULL,9000,1000,NULL,'e2',NULL,NULL,1707555605000000,5,1,'house-model','3bc7c82bfc2fda5f3b9453d5',5,0,0,NULL,NULL,1,110,0.02049);
INSERT INTO "attempts" VALUES(7,'9',1798805430034731,'summarized','compacted',NULL,'auto',9000,NULL,NULL,'u6',NULL,NULL,1707555609000000,9,2,'house-model','084bb9a97ac04270c5c92cec',10,0,NULL,NULL,NULL,0,0,0.01853);
INSERT INTO "attempts" VALUES(18,'9',1798805430051127,'summarized','compacted',NULL,'auto',1000,1000,NULL,'line-4',NULL,2000,1707555609000000,9,1,'house-model','cbeff891b111072233c292dd',9,0,NULL,600,10,1,110,0.00252);
INSERT INTO "attempts" VALUES(18,'17',1798805430051127,'summarized','compacted',NULL,'auto',1000,NULL,NULL,'line-12',NULL,2000,1707555617000000,17,2,'house-model','491d04bdb0532b8c3f682337',17,0,NULL,600,10,0,0,0.0013);
INSERT INTO "attempts" VALUES(25,'7',1798805430054446,'summarized','compacted',NULL,NULL,140,79,NULL,'run-1',NULL,NULL,1707555600700000,7,2,'house-model','29ece74fa9c9f4c59fb4c53bdf84234a',7,1,NULL,NULL,NULL,1,110,0.00249);
INSERT INTO "attempts" VALUES(25,'18',1798805430054446,'summarized','compacted',NULL,NULL,227,0,NULL,'run-8',NULL,NULL,1707555601800000,18,5,'house-model','7fec156a01a7a25b602c8888a885dfee',18,1,NULL,NULL,NULL,0,0,0.000454);
INSERT INTO "attempts" VALUES(37,'9',1798805430057542,'summarized','compacted',NULL,NULL,9000,NULL,NULL,'e6',NULL,NULL,1707555609000000,9,2,'house-model','2c1ba9ef557fab18581de69c',9,0,0,NULL,NULL,0,0,0.01877);
CREATE TABLE body_ends (
	session BIGINT NOT NULL, 
	digest BLOB NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (session, digest)
);
INSERT INTO "body_ends" VALUES(8,X'58D79F2E27FAC39C14FFFBAE7B76D6F2',',"content":"linelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelineline","isError":false}');
INSERT INTO "body_ends" VALUES(26,X'58D79F2E27FAC39C14FFFBAE7B76D6F2',',"content":"linelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelineline","isError":false}');
INSERT INTO "body_ends" VALUES(39,X'BF7A3219E26E8A229BC944E7DD40CD73',',"content":[{"type":"text","text":"linelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelineline"}],"isError":false}');
CREATE TABLE bookmarks (
	"key" TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY ("key")
);
CREATE TABLE context_samples (
	session BIGINT NOT NULL, 
	seq BIGINT NOT NULL, 
	is_call BOOLEAN NOT NULL, 
	input_seq INTEGER, 
	reply_seq INTEGER, 
	run_id TEXT, 
	at BIGINT, 
	model TEXT, 
	estimated_tokens NUMERIC, 
	input_tokens NUMERIC, 
	output_tokens NUMERIC, 
	cache_read_tokens NUMERIC, 
	cache_write_tokens NUMERIC, 
	window_tokens NUMERIC, 
	fingerprint TEXT, 
	is_copied BOOLEAN, 
	PRIMARY KEY (session, seq, is_call)
);
INSERT INTO "context_samples" VALUES(1,4,1,3,6,'u2',1772442004000000,'sonnet',NULL,1000,9,200,100,NULL,'1d89cc5cf890ae4e1eb755fe',NULL);
INSERT INTO "context_samples" VALUES(1,11,1,10,11,'u2',1772442011000000,'sonnet',NULL,2000,9,200,100,NULL,'50a7a7a011c2fd82452c6f36',NULL);
INSERT INTO "context_samples" VALUES(1,14,1,13,14,'u13',1772442014000000,'sonnet',NULL,2100,9,200,100,NULL,'f7732ad33844c052d5d1445b',NULL);
INSERT INTO "context_samples" VALUES(1,17,1,16,19,'u16',1772442017000000,'sonnet',NULL,2200,30,200,100,NULL,'72b0549fbe0bec43cb5ae24a',NULL);
INSERT INTO "context_samples" VALUES(1,22,1,21,22,'u16',1772442022000000,'sonnet',NULL,1800,9,200,100,NULL,'71f02c14bc2bd8c848c66a9d',NULL);
INSERT INTO "context_samples" VALUES(1,27,1,26,27,'u16',1772442027000000,'sonnet',NULL,900,9,200,100,NULL,'0d829fa66635a8929925e946',NULL);
INSERT INTO "context_samples" VALUES(1,34,1,33,34,'u33',1772442034000000,'sonnet',NULL,1200,9,200,100,NULL,'2b4a407dcc19036ab60c8a55',NULL);
INSERT INTO "context_samples" VALUES(1,43,1,42,43,'u42',1772442043000000,'sonnet',NULL,700,9,200,100,NULL,'cbafbb1129d8daf706236be0',NULL);
INSERT INTO "context_samples" VALUES(1,46,1,45,46,'u45',1772442046000000,'sonnet',NULL,800,9,200,100,NULL,'e38bb403ac1b120ddfd845d8',NULL);
INSERT INTO "context_samples" VALUES(2,2,1,1,2,'u1',1772528402000000,'sonnet',NULL,100000,9,200,100,NULL,'0ac712ef6444bbd3e1e8ca79',NULL);
INSERT INTO "context_samples" VALUES(2,4,1,3,4,'u3',1772528404000000,'sonnet',NULL,40000,9,200,100,NULL,'6e239a0ada860f7a70b3efd1',NULL);
INSERT INTO "context_samples" VALUES(3,4,1,3,6,'u2',1772442004000000,'sonnet',NULL,1000,9,200,100,NULL,'1d89cc5cf890ae4e1eb755fe',1);
INSERT INTO "context_samples" VALUES(3,11,1,10,11,'u2',1772442011000000,'sonnet',NULL,2000,9,200,100,NULL,'50a7a7a011c2fd82452c6f36',1);
INSERT INTO "context_samples" VALUES(3,14,1,13,14,'u13',1772442014000000,'sonnet',NULL,2100,9,200,100,NULL,'f7732ad33844c052d5d1445b',1);
INSERT INTO "context_samples" VALUES(3,17,1,16,19,'u16',1772442017000000,'sonnet',NULL,2200,30,200,100,NULL,'72b0549fbe0bec43cb5ae24a',1);
INSERT INTO "context_samples" VALUES(3,22,1,21,22,'u16',1772442022000000,'sonnet',NULL,1800,9,200,100,NULL,'71f02c14bc2bd8c848c66a9d',1);
INSERT INTO "context_samples" VALUES(3,27,1,26,27,'u16',1772442027000000,'sonnet',NULL,900,9,200,100,NULL,'0d829fa66635a8929925e946',1);
INSERT INTO "context_samples" VALUES(3,29,1,28,29,'u28',1772442029000000,'sonnet',NULL,1000,9,200,100,NULL,'036e5efaf2e890bc9e9f0b47',NULL);
INSERT INTO "context_samples" VALUES(8,2,1,1,2,'u1',1744275602000000,'house-model',NULL,1000,9,200,100,NULL,'afca4607465d41fab9f8eb7d',NULL);
INSERT INTO "context_samples" VALUES(8,7,1,6,7,'u6',1744275607000000,'house-model',NULL,1000,9,200,100,NULL,'194ad81a067b544b82f1c267',NULL);
INSERT INTO "context_samples" VALUES(9,5,1,4,5,'019c0000-0065-7000-8000-000000000000',1772355605000000,'gpt-5',NULL,1000,10,500,NULL,190000,'9972f050402418059c7cdd11',NULL);
INSERT INTO "context_samples" VALUES(9,11,1,10,11,'019c0000-0066-7000-8000-000000000000',1772355611000000,'gpt-5',NULL,9000,10,4500,NULL,190000,'cb2f3451bf5743e9efff05a9',NULL);
INSERT INTO "context_samples" VALUES(9,18,1,17,18,'019c0000-0067-7000-8000-000000000000',1772355618000000,'gpt-5',NULL,500,10,250,NULL,190000,'624605893b0129fd9e6faa36',NULL);
INSERT INTO "context_samples" VALUES(13,5,1,4,5,'019c0000-00c9-7000-8000-000000000000',1772355619000000,'gpt-5',NULL,600,10,300,NULL,190000,'089252f65f1737ae6f67f83a',NULL);
INSERT INTO "context_samples" VALUES(14,5,1,4,5,'019c0000-00c9-7000-8000-000000000000',1746867619000000,'gpt-5',NULL,600,10,300,NULL,190000,'86370fb802a2ae0406b4c6de',NULL);
INSERT INTO "context_samples" VALUES(19,8,1,6,9,'019c0000-0065-7000-8000-000000000000',1772614808000000,'gpt-5',NULL,4000,10,2000,7,190000,'a4fe415b35421c4292469ddd',NULL);
INSERT INTO "context_samples" VALUES(19,13,1,11,13,'019c0000-0065-7000-8000-000000000000',1772614813000000,'gpt-5',NULL,90000,10,45000,7,190000,'57bdb48deeb62e80730fb09a',NULL);
INSERT INTO "context_samples" VALUES(19,24,1,20,24,'019c0000-0065-7000-8000-000000000000',1772614824000000,'gpt-5',NULL,900,10,450,7,190000,'bb5cebd538609eeea0704c46',NULL);
INSERT INTO "context_samples" VALUES(19,38,1,37,38,'019c0000-0068-7000-8000-000000000000',1772614838000000,'gpt-5-mini',NULL,700,10,350,7,190000,'59d03523a99cb2acb856c484',NULL);
INSERT INTO "context_samples" VALUES(19,47,1,46,47,'019c0000-0069-7000-8000-000000000000',1772614847000000,'gpt-5',NULL,800,10,400,NULL,190000,'9d94de524e6171b2a42661e6',NULL);
INSERT INTO "context_samples" VALUES(19,57,1,56,57,'019c0000-006b-7000-8000-000000000000',1772614857000000,'gpt-5',NULL,820,10,410,7,190000,'ff7ad4c4a23a80af06576821',NULL);
INSERT INTO "context_samples" VALUES(19,61,1,60,61,'line-60',1772614861000000,'gpt-5',NULL,NULL,NULL,NULL,NULL,190000,'663b6027967bbc0f69795098',NULL);
INSERT INTO "context_samples" VALUES(20,5,1,4,5,'line-4',1744275605000000,'house-model',NULL,1000,10,500,NULL,190000,'cc30cbfe52effe0f17b43dd3',NULL);
INSERT INTO "context_samples" VALUES(20,13,1,12,13,'line-12',1744275613000000,'house-model',NULL,1000,10,500,NULL,190000,'00ed29ff39d86efc0fd56551',NULL);
INSERT INTO "context_samples" VALUES(21,2,1,NULL,2,'run-1',1790003600200000,NULL,28,NULL,NULL,NULL,NULL,NULL,'759fbd163cc0ddb0d301766e',NULL);
INSERT INTO "context_samples" VALUES(21,5,1,NULL,5,'run-1',1790003600500000,NULL,189,NULL,NULL,NULL,NULL,NULL,'4314b68ef7faff57f636c258',NULL);
INSERT INTO "context_samples" VALUES(26,3,1,NULL,3,'run-1',1744275600300000,'house-model',28,1000,NULL,400,NULL,NULL,'a7bc1b996773b6d1f4f746eb',NULL);
INSERT INTO "context_samples" VALUES(26,6,1,NULL,6,'run-1',1744275600600000,'house-model',340,NULL,NULL,NULL,NULL,NULL,'7f18734dfc17ef79a9784563',NULL);
INSERT INTO "context_samples" VALUES(26,9,1,NULL,9,'run-1',1744275600900000,'house-model',81,NULL,NULL,NULL,NULL,NULL,'e1908de8d48b422bebe6b8b2',NULL);
INSERT INTO "context_samples" VALUES(26,14,1,NULL,14,'run-8',1744275601400000,'house-model',115,1000,NULL,400,NULL,NULL,'a7234d898d353692ff0ef291',NULL);
INSERT INTO "context_samples" VALUES(26,17,1,NULL,17,'run-8',1744275601700000,'house-model',427,NULL,NULL,NULL,NULL,NULL,'ac28e238d4b6e71554350f66',NULL);
INSERT INTO "context_samples" VALUES(27,3,1,NULL,3,'run-1',1790000000300000,'model-a',28,1000,40,500,NULL,NULL,'6d87f5c72d36030bd98834a2',NULL);
INSERT INTO "context_samples" VALUES(27,8,1,NULL,8,'run-1',1790000000800000,'model-a',125,1200,40,600,NULL,NULL,'4d2cbca974258386d95a035f',NULL);
INSERT INTO "context_samples" VALUES(27,12,1,NULL,12,'run-2',1790000001200000,'model-a',158,NULL,NULL,NULL,NULL,NULL,'80682329b2576dc4918f65ff',NULL);
INSERT INTO "context_samples" VALUES(27,17,1,NULL,17,'run-2',1790000001700000,'model-a',99,900,40,450,NULL,NULL,'2243fda339e344f82285a98d',NULL);
INSERT INTO "context_samples" VALUES(27,22,1,NULL,22,'fork',1790000002200000,'model-a',87,NULL,NULL,NULL,NULL,NULL,'96fe710a168f7c13c90ab323',NULL);
INSERT INTO "context_samples" VALUES(28,3,1,NULL,3,'run-1',1790000000300000,'model-a',28,1000,40,500,NULL,NULL,'6d87f5c72d36030bd98834a2',NULL);
INSERT INTO "context_samples" VALUES(28,8,1,NULL,8,'run-1',1790000000800000,'model-a',125,1200,40,600,NULL,NULL,'4d2cbca974258386d95a035f',NULL);
INSERT INTO "context_samples" VALUES(28,12,1,NULL,12,'run-2',1790000001200000,'model-a',158,NULL,NULL,NULL,NULL,NULL,'80682329b2576dc4918f65ff',NULL);
INSERT INTO "context_samples" VALUES(28,17,1,NULL,17,'run-2',1790000001700000,'model-a',99,900,40,450,NULL,NULL,'2243fda339e344f82285a98d',NULL);
INSERT INTO "context_samples" VALUES(28,23,1,NULL,23,'run-3',1790000002300000,'model-a',110,400,40,200,NULL,NULL,'6cb568accdd5f0b264018509',NULL);
INSERT INTO "context_samples" VALUES(29,2,1,NULL,2,'run-1',1790007200200000,NULL,29,NULL,NULL,NULL,NULL,NULL,'b16702a2d03f295637ffc90c',NULL);
INSERT INTO "context_samples" VALUES(29,5,1,NULL,5,'run-1',1790007200500000,NULL,190,NULL,NULL,NULL,NULL,NULL,'d9f39b528c9e83f06334de97',NULL);
INSERT INTO "context_samples" VALUES(29,11,1,NULL,11,'run-2',1790007201100000,NULL,41,NULL,NULL,NULL,NULL,NULL,'1c8a7d1193775af91d880d2a',NULL);
INSERT INTO "context_samples" VALUES(30,5,1,NULL,NULL,'turn-1',NULL,'model-b',NULL,70000,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "context_samples" VALUES(30,15,1,NULL,NULL,'turn-1',NULL,'model-b',NULL,21000,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "context_samples" VALUES(38,5,1,4,5,'e4',1772701205000000,'loaf',NULL,1000,9,250,250,NULL,'2022af52f45b705f4d306708',0);
INSERT INTO "context_samples" VALUES(38,8,1,7,8,'e4',1772701208000000,'loaf',NULL,2000,9,500,500,NULL,'0ffd33c7995f6a27b1361653',0);
INSERT INTO "context_samples" VALUES(38,11,1,10,11,'e10',1772701211000000,'loaf',NULL,2100,9,525,525,NULL,'ace56848a289ebf90964fa32',0);
INSERT INTO "context_samples" VALUES(38,14,1,13,14,'e13',1772701214000000,'loaf',NULL,NULL,9,0,0,NULL,'09980442294d5083aa7e7318',0);
INSERT INTO "context_samples" VALUES(38,15,1,14,15,'e13',1772701215000000,'loaf',NULL,2200,9,550,550,NULL,'c9fcb1b919510e688aba8f69',0);
INSERT INTO "context_samples" VALUES(38,16,1,15,16,'e13',1772701216000000,'loaf',NULL,2200,9,550,550,NULL,'fa7451a5fb387e19279abe94',0);
INSERT INTO "context_samples" VALUES(38,19,1,18,19,'e13',1772701219000000,'loaf',NULL,2400,9,600,600,NULL,'3d7629a78e2546825c2d1d49',0);
INSERT INTO "context_samples" VALUES(38,28,1,27,28,'e27',1772701228000000,'loaf',NULL,1200,9,300,300,NULL,'2c66e4488c4b48b13c990480',0);
INSERT INTO "context_samples" VALUES(38,30,1,29,30,'e27',1772701230000000,'loaf',NULL,1400,9,350,350,NULL,'8ab4c1d259958f9bde9ad912',0);
INSERT INTO "context_samples" VALUES(38,34,1,33,34,'e33',1772701234000000,'loaf',NULL,700,9,175,175,NULL,'5cfd864905794749fc37a9fc',0);
INSERT INTO "context_samples" VALUES(38,36,1,35,36,'e35',1772701236000000,'loaf',NULL,2100,9,525,525,NULL,'2f6164c94a5b4b019ed49491',0);
INSERT INTO "context_samples" VALUES(38,38,1,37,38,'e35',1772701238000000,'loaf',NULL,2300,9,575,575,NULL,'5b22396e552b0ef5e1105203',0);
INSERT INTO "context_samples" VALUES(38,40,1,39,40,'e39',1772701240000000,'loaf',NULL,2350,9,587,588,NULL,'06ed8923cc4da2191c1e2e34',0);
INSERT INTO "context_samples" VALUES(39,3,1,2,3,'e2',1744275603000000,'house-model',NULL,1000,9,250,250,NULL,'8931161155d8fdd411e00942',0);
INSERT INTO "context_samples" VALUES(39,7,1,6,7,'e6',1744275607000000,'house-model',NULL,1000,9,250,250,NULL,'1b83012d729a896cfd4cff85',0);
INSERT INTO "context_samples" VALUES(40,2,1,1,2,'u1',1739178002000000,'house-model',NULL,1000,9,200,100,NULL,'cc3defe2cc99cc8d504538bc',NULL);
INSERT INTO "context_samples" VALUES(40,7,1,6,7,'u6',1739178007000000,'house-model',NULL,1000,9,200,100,NULL,'78d34aabfa6b3b9773fe2b7a',NULL);
INSERT INTO "context_samples" VALUES(41,5,1,4,5,'line-4',1739178005000000,'house-model',NULL,1000,10,500,NULL,190000,'052792ddc99175668836f8dd',NULL);
INSERT INTO "context_samples" VALUES(41,13,1,12,13,'line-12',1739178013000000,'house-model',NULL,1000,10,500,NULL,190000,'6edbb64e4d9d5e4249b60428',NULL);
INSERT INTO "context_samples" VALUES(42,3,1,NULL,3,'run-1',1739178000300000,'house-model',28,1000,NULL,400,NULL,NULL,'4a1dd9bd0611c948b1e66b14',NULL);
INSERT INTO "context_samples" VALUES(42,6,1,NULL,6,'run-1',1739178000600000,'house-model',140,NULL,NULL,NULL,NULL,NULL,'3ebe79471edb4b2afcc4934d',NULL);
INSERT INTO "context_samples" VALUES(42,9,1,NULL,9,'run-1',1739178000900000,'house-model',81,NULL,NULL,NULL,NULL,NULL,'f7ae01d58a9ade6f750554f1',NULL);
INSERT INTO "context_samples" VALUES(42,14,1,NULL,14,'run-8',1739178001400000,'house-model',115,1000,NULL,400,NULL,NULL,'e43e1a8d2630a3a078581ef7',NULL);
INSERT INTO "context_samples" VALUES(42,17,1,NULL,17,'run-8',1739178001700000,'house-model',227,NULL,NULL,NULL,NULL,NULL,'8b15b6e1b937099a2f40fb57',NULL);
INSERT INTO "context_samples" VALUES(44,3,1,2,3,'e2',1739178003000000,'house-model',NULL,1000,9,250,250,NULL,'b5683a985020240f27557d82',0);
INSERT INTO "context_samples" VALUES(44,7,1,6,7,'e6',1739178007000000,'house-model',NULL,1000,9,250,250,NULL,'41b81b9e13edbfcca47922df',0);
INSERT INTO "context_samples" VALUES(6,2,1,1,2,'u1',1704877202000000,'house-model',NULL,1000,9,200,100,NULL,'e01f451ade6639fed0f7a458',NULL);
INSERT INTO "context_samples" VALUES(6,7,1,6,7,'u6',1704877207000000,'house-model',NULL,1000,9,200,100,NULL,'ecbe2720f3059e7c6b1ed119',NULL);
INSERT INTO "context_samples" VALUES(7,2,1,1,2,'u1',1707555602000000,'house-model',NULL,1000,9,200,100,NULL,'4b86e3ab7b57d3e49d7d10e1',NULL);
INSERT INTO "context_samples" VALUES(15,5,1,4,5,'line-4',1704877205000000,'house-model',NULL,1000,10,500,NULL,190000,'929aacabd9b97be9d5758098',NULL);
INSERT INTO "context_samples" VALUES(15,13,1,12,13,'line-12',1704877213000000,'house-model',NULL,1000,10,500,NULL,190000,'99b4cb6a7a76d63bf530716b',NULL);
INSERT INTO "context_samples" VALUES(16,5,1,4,5,'019c0000-0065-7000-8000-000000000000',1710061205000000,'gpt-5',NULL,1000,10,500,NULL,190000,'5c7d045d2f789b095122e04a',NULL);
INSERT INTO "context_samples" VALUES(16,11,1,10,11,'019c0000-0066-7000-8000-000000000000',1710061211000000,'gpt-5',NULL,9000,10,4500,NULL,190000,'0bd1dbbc421ccb2ad267eacb',NULL);
INSERT INTO "context_samples" VALUES(16,18,1,17,18,'019c0000-0067-7000-8000-000000000000',1710061218000000,'gpt-5',NULL,500,10,250,NULL,190000,'dd1f6d3dd993056ea7d2a240',NULL);
INSERT INTO "context_samples" VALUES(17,5,1,4,5,'019c0000-00c9-7000-8000-000000000000',1710061219000000,'gpt-5',NULL,600,10,300,NULL,190000,'c35e38fedf07d09fce19ffa0',NULL);
INSERT INTO "context_samples" VALUES(24,3,1,NULL,3,'run-1',1704877200300000,'house-model',28,1000,NULL,400,NULL,NULL,'9244b1db2aa186289dca5cfc',NULL);
INSERT INTO "context_samples" VALUES(24,6,1,NULL,6,'run-1',1704877200600000,'house-model',140,NULL,NULL,NULL,NULL,NULL,'549f13fb099681603389c2bb',NULL);
INSERT INTO "context_samples" VALUES(24,9,1,NULL,9,'run-1',1704877200900000,'house-model',81,NULL,NULL,NULL,NULL,NULL,'15322f75bb2968f5c228515f',NULL);
INSERT INTO "context_samples" VALUES(24,14,1,NULL,14,'run-8',1704877201400000,'house-model',115,1000,NULL,400,NULL,NULL,'87ccbf2ff3dfecca9bd8ad14',NULL);
INSERT INTO "context_samples" VALUES(24,17,1,NULL,17,'run-8',1704877201700000,'house-model',227,NULL,NULL,NULL,NULL,NULL,'1d2d4140e9c19da30019a0f6',NULL);
INSERT INTO "context_samples" VALUES(36,3,1,2,3,'e2',1704877203000000,'house-model',NULL,1000,9,250,250,NULL,'a715f2bab5e95ca6dda9c0cf',0);
INSERT INTO "context_samples" VALUES(36,7,1,6,7,'e6',1704877207000000,'house-model',NULL,1000,9,250,250,NULL,'09845122d6f48d0c4a67f7ed',0);
INSERT INTO "context_samples" VALUES(37,3,1,2,3,'e2',1707555603000000,'house-model',NULL,1000,9,250,250,NULL,'652ad5d90fa648f6f2642792',0);
INSERT INTO "context_samples" VALUES(7,7,1,6,7,'u6',1707555607000000,'house-model',NULL,1000,9,200,100,NULL,'92b5cabc36501783cab625ad',NULL);
INSERT INTO "context_samples" VALUES(18,5,1,4,5,'line-4',1707555605000000,'house-model',NULL,1000,10,500,NULL,190000,'f5ca3a5accaf78cafe8b1e08',NULL);
INSERT INTO "context_samples" VALUES(18,13,1,12,13,'line-12',1707555613000000,'house-model',NULL,1000,10,500,NULL,190000,'54badc3ac929dda147c33a37',NULL);
INSERT INTO "context_samples" VALUES(25,3,1,NULL,3,'run-1',1707555600300000,'house-model',28,1000,NULL,400,NULL,NULL,'74db6bf9f0bca3a7bd0ca7ae',NULL);
INSERT INTO "context_samples" VALUES(25,6,1,NULL,6,'run-1',1707555600600000,'house-model',140,NULL,NULL,NULL,NULL,NULL,'5aa1db52f348d9a8b2eb0a9a',NULL);
INSERT INTO "context_samples" VALUES(25,9,1,NULL,9,'run-1',1707555600900000,'house-model',81,NULL,NULL,NULL,NULL,NULL,'f9e9d5087bb907638f62ef43',NULL);
INSERT INTO "context_samples" VALUES(25,14,1,NULL,14,'run-8',1707555601400000,'house-model',115,1000,NULL,400,NULL,NULL,'bf91682602c7ab4e30e0bc4f',NULL);
INSERT INTO "context_samples" VALUES(25,17,1,NULL,17,'run-8',1707555601700000,'house-model',227,NULL,NULL,NULL,NULL,NULL,'27699456538a706da4407f3e',NULL);
INSERT INTO "context_samples" VALUES(37,7,1,6,7,'e6',1707555607000000,'house-model',NULL,1000,9,250,250,NULL,'eaa4d2eed79a455150ce38fb',0);
CREATE TABLE coverage_notes (
	session BIGINT NOT NULL, 
	waiting_events BIGINT NOT NULL, 
	missing_seqs TEXT NOT NULL, 
	note TEXT NOT NULL, 
	PRIMARY KEY (session)
);
INSERT INTO "coverage_notes" VALUES(21,5,'[[7, 7]]','lacks seq 7; 5 later events wait');
INSERT INTO "coverage_notes" VALUES(33,0,'[]','its view has earlierHistory; read its session log');
CREATE TABLE dead_letter_rows (
	id TEXT NOT NULL, 
	harness TEXT NOT NULL, 
	session_id TEXT, 
	reason TEXT NOT NULL, 
	path TEXT, 
	line BIGINT, 
	topic TEXT, 
	partition INTEGER, 
	"offset" BIGINT, 
	host TEXT, 
	at BIGINT NOT NULL, 
	kind TEXT DEFAULT 'unreadable' NOT NULL, 
	seq INTEGER, 
	is_dismissed BOOLEAN DEFAULT 0 NOT NULL, 
	payload BLOB, 
	PRIMARY KEY (id)
);
INSERT INTO "dead_letter_rows" VALUES('ce7c8f57a7ebbf1e16a87911cb1e11c1','kiso','refused~39131ca4','not valid JSON: Expecting value at column 23','/tmp/logs/inputs/kiso/refused.jsonl',8,NULL,NULL,NULL,'build-01',1798805425663745,'unreadable',NULL,0,NULL);
CREATE TABLE facts (
	session BIGINT NOT NULL, 
	digest TEXT NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (session, digest)
);
INSERT INTO "facts" VALUES(30,'0c9c94b2471a9bd3ccc0e0e9983148a2','{"type":"item","item_id":"success","revision":2.0,"outcome":"compacted","trigger":"auto","tokens_before":70000.0,"tokens_after":20000.0,"turn_id":"turn-1","at":1791194400000000,"position":10}');
INSERT INTO "facts" VALUES(30,'da06c188032cbb9d6532931331e73f5f','{"type":"item","item_id":"nothing","revision":2.0,"outcome":"noop","trigger":"auto","tokens_before":70000.0,"at":1791194400000000,"position":20}');
INSERT INTO "facts" VALUES(32,'cb17f1aada594ed1891bf78f0ba748b1','{"type":"log","sequence":1,"record_id":"r1","kind":"candidate","candidate_id":"c1","status":"running","trigger":"auto","tokens_before":90000.0,"at":1790000001000000}');
INSERT INTO "facts" VALUES(32,'4e9ed675123beec1f05352fb98506447','{"type":"log","sequence":2,"record_id":"r2","kind":"installed","candidate_id":"c1","tokens_before":90000.0,"tokens_after":15000.0,"at":1790000002000000}');
INSERT INTO "facts" VALUES(32,'f73a768d80f4282ef14b448ec5528104','{"type":"log","sequence":3,"record_id":"r3","kind":"candidate","candidate_id":"c2","status":"running","trigger":"auto","tokens_before":90000.0,"at":1790000003000000}');
INSERT INTO "facts" VALUES(32,'73652e2bc4d6792175bf6a544f3a4165','{"type":"log","sequence":4,"record_id":"r4","kind":"candidate","candidate_id":"c2","status":"failed","trigger":"auto","tokens_before":90000.0,"at":1790000004000000}');
INSERT INTO "facts" VALUES(32,'356cbe44e638a66a91bb45c5c03c9102','{"type":"log","sequence":5,"record_id":"r5","kind":"fallback","candidate_id":"c2","detail":"summarizer_failed","at":1790000005000000}');
INSERT INTO "facts" VALUES(33,'8947d71e32bbeeb7110cf7c96dd9200e','{"type":"item","item_id":"failure-1","revision":2.0,"outcome":"failed","trigger":"auto","tokens_before":70000.0,"detail":"summary_too_long","at":1791194400000000,"position":20}');
INSERT INTO "facts" VALUES(33,'2f1c0234823eea10ba55445beec04087','{"type":"item","item_id":"failure-2","revision":2.0,"outcome":"failed","trigger":"auto","tokens_before":70000.0,"detail":"summary_too_long","at":1791194400000000,"position":30}');
INSERT INTO "facts" VALUES(33,'3a3247a92fbf8dbcc6a97895797bf729','{"type":"item","item_id":"failure-3","revision":2.0,"outcome":"failed","trigger":"auto","tokens_before":70000.0,"detail":"summary_too_long","at":1791194400000000,"position":40}');
INSERT INTO "facts" VALUES(43,'b064b92ceec3cc9e22c98bb5558fa81a','{"type":"item","item_id":"first","revision":2.0,"outcome":"compacted","trigger":"auto","tokens_before":70000.0,"tokens_after":20000.0,"at":1739181600000000,"position":10}');
INSERT INTO "facts" VALUES(43,'223113aeefdb3bd974434b1bc5bf0949','{"type":"item","item_id":"second","revision":2.0,"outcome":"failed","trigger":"auto","tokens_before":70000.0,"detail":"summary_too_long","at":1739185200000000,"position":20}');
CREATE TABLE fold_snapshots (
	session BIGINT NOT NULL, 
	data BLOB NOT NULL, 
	PRIMARY KEY (session)
);
INSERT INTO "fold_snapshots" VALUES(1,X'28B52FFD64220BDD27008A5EA80F242049867558D543BEDB5F50E347C62206FD9A6AD67008387BA05575CD4F869020003000D3F700EA00EA008C494A3114E24EC6A1164A0D22F5827BFA1A8EBDC10E468E6535C22CA1C5280A625042EC057774853B4D70E615EEDD28AF7E17B06B7C09AFE9531ABFE68B14428A59194672AF2FA97446E6FBDA523AF4EE4D4307F16DDA3CC6BDCA3E78CA43131ABF4DF3487718932A7BBEC4F748A9002980BABB74229D8D9054D907EFFB8473A002101A0A6884731070F7BAB4016726BE0F30FB007663D0876A50236C83D9085DC020409D4E22411BF4A11A40D904EE7E20A3EC84F3FD8C2FD1D3A04E279160C0DDBBA9B12632C1B9C2BD3E8EF2BE07BB23689AD4042DBF472F2D080042E80080106200082104202594186B76771813E9444A9B5EE15475BEC4F78D117787F10A77054DA2E79795BB82F9A07C1C25A9744646C604CA57E9B7BDF173771815EE091ACAF845DC69D3BCE56B40E858E63DF6B06B370984B3BC3566BC8CF78C9F17DCE533BF8DDDEB4B601FC87758BE873BAD4E43BF0B8351706F9E74228D08CE4C7C99DDA9EC034EFD2E0CBC4F47EAA4944610222D31E86087A1D27BC6D7A0F6CBF294A69A25C68997C57D1CAC305B2FB8B7B5A06A86EAD5A90FC648CC6A410C81EC6B60FB43496935C348AA9B35D62CAD63218AF1823B7F0D9CF64752EA29454198C6304C332BA551ABD5BC2CAD9985347A0D13340EA69901D10BEEEA6B587B835732815D1F2256DA86FABEA5E7994D3D091969FC1ACA1D41D32BDC0D85B822699AB72432C149E83B28243BE12438DFE47E40BE99745363FD22769F8ED330DFC5793D776FE2ABDFAFF5DC1DBE3EC0AE3436DF237EEE3E9DC322DF15EEB01166D39E89EF6261B837467C99FB62C457B9F3425C911CEE50F6F2DAB50AEED0606CE335B631DEB68C0B6B60BB78D92E56BCBC8A13EFDAC48535A845BC6A39ED5A88172DE2C21A9AE6918BAC458BAC42C19DF6F29AC4D7D07819EFE255BC8917F122ABE02EE33B2CCCEBE6BBE8675677D8F375B324F41DA882372B4DE83B7C1786823BADCD437B7E0D85C605771A8BA6CD63DC69958D382CAFD6A720A18BD9748FE5F55A87D1B89392606A464A2835C3689AB7206B2D8A48A413EB9B0F6C38BB320F2184B8F77498569237EF910F71F7D9070771D6EF61D7E52510CE72F7AEAFD2EF612F88F321100FBD3B94F1C017F1ECCABC2FB228ED657928ECE6354DE433131AEB9390717140C6076420442A2969790BB1A21CAB8FC61A6B0DB5D2966AC8601E3C20A2525214E6298BB158F162C58B1733F68E0535E5B58590B42CD040FC58512AF15A8BD75ABC76013B269C37469A290451C8F1D86AAD3D0651074477AF32CEC4EC0319990407CA98F04528758D330121F57A267D58DEF2AD8FF34508699A2771A8A1284E9421232323128A04A5691BD0429A99A207126030E84896838639632232914C66CAABC43A2A43379C404BAA0C26D0194F772587BDB070037C9783840ECBD612FBB0A46E76AD78B32147967B9031750C0C0AC15643A2D66C0E4CD7A04B87288A3E0F0EED9C074603DD6CCA80065294E7D06C50B008D0ECA43B83C453E391A9D25149ACA20948D1C60EEF2562B8BEF7E4C713B39435F0757FB7D87B829C0D458BD483CF99BDAF72304D8D3A3035D820D892BA502868A7103E32A2AD1AC06DD34EC5D343C5D79246020A82082151C61086CEE3B6E11A6F817D592602F684D76F97DB498D5200AB25E195474099CDE75A751673141FE91EC1748CBB4DE697C8E8CE73CE2D8B9B2B79BA1F67D2AE74');
INSERT INTO "fold_snapshots" VALUES(13,X'28B52FFD64FE053D1C00967FAB224069AC0371B3205AE1AC195DB546C8527D4CC70001EB3F221ED89D517B728EA2085CA200A4009F00939EC1CEF1D0EAB7F120F4B8C2B668DCEDB08E16BF4A29A59461290603722CCB62AF0DAA4D61F4BDA15025C4D923BFA9F872C716B157C98876981A6AF83D773B54C9B449DF2701CBB202D4D9E5844DF900AA9211ED7B69265AA080CE85C0D9AB638249A5EF031A0123004E54802AA7397076848492A5F98D7192EC1C2BAC905CCC33D8EB340FEDCBB01B70431581E5F705744605047ED39DFD41484ED8CD7D063B02CD7D1FA5946D36D93FAE1C25C5745FC7C26CB2670A4AA9A5D038A50A4A29E59AA5EEB0CB897E0DECB5418F11B225DC9761EF3A637F1B8FE2B0C726276C7830A9F46DD85B72C1ACDFC6B3F691520C472B512E69EDD0AC4471AA8938B9C3AEACB53C26718CD2BC0451CEC049842C4A6BEEB027DF47ED95633990C38B1C92208C6B94C74A4190A5DC613FBE4FB2471477304CB244EE310A2F4B4B96E670C772875D9DC1DE8B75560821A194136D16FB623E091767B053AEAC58C77480B4D696204DD798262AE5D738D15016F4B8CA69BAEFA25C5BFC32ECC83A83E58C2FCEC7D53549311DD42D2127ACB0A704493AD52F4FB4B2B7A45385BA25BEC9627F5C21E58484DF46B2D89FE473B7C3ECC6F4FB38EC8F292F5AB66F8301C539EBF7498812D33BFB3CFB3C941375DED9E77940D3C692B3FFBE4A8A49A53B0E7B33A455F277B1778C018D1827C99E70801ED3A91B2BBE8FC3DEDCCDCE4DED246C88E38308091776CA356A10E586B4291453C7A999421242FD24379E06D49011AD27A8B9A0D5EF6328CD378489162552B82DC8B22283121D86A361D4D9AB8454A28C9030FA728574A190C614E2846BEEAB569DE6572925C649428F6B53C0DADCAC842831FD26932421D4F06B603788B1B9331CF62AD9313D83BDB9E5949AE9E347A763FA554B618F2D57A8610D534A1121210926C90485056D0330022270A8AC3C12D0155DEC1444338B0BABF533951FD682B2EDB99DB5F4899CE564F532F99942A0EB70BA3166F33FCCCAE0A3CD2D31C54D68A21C12B257E29608CEDCA5291098C7D537BAE0B82783640016BBA3F97AFBBCF71AF51C26DBFD65FB919ACFDB11A4E864FB6E6611C3DC6E107623C91AD95D0510071DC1E08ABBAAC9DD800FA41A91C6A886AE3F2CBF5DF1C8191040F0F15833EE63651F1CAF2F3CC4C8BEB294702C62CD4FB2F841CE6B88A9D9C2FF9DE46FC36A2A1008EC434FBCA76220845A052B9207D4');
INSERT INTO "fold_snapshots" VALUES(14,X'28B52FFD6420068D1C004A40D40A244047631DF1A6A222119611A38B292264A936A6630001EB3FC27C00371BE89B918E61CE04A300A8009E007D5DB8B7DCF66309B6CC0AC6C1E035A594523230122559124431D49BADE6F99EEB0D081A325C1DAE9388EB32648F7AC735B042C48BDFF5CBAC4010B75B1AA67C3AEE64D0F54881A21805E9EA513E9E6B60755C03BB1E92070E4060CA4480AB77DB017242D717B0E13D00F6D0003A4652C0D50DF1C585E415C228AA2FECD72B26E415EA1DC902BB2EEA0596571FD8787D6407684A8203EB64BBBA7B2BCAC7BC7C853A02CA28A277DB0B21846C370E655144BF10A4941402A6A54490524A8D31D21BF518CDAB817AB3E5D610D9A15D17756E09F9BA7092461DB2281F3F03724257469DE312907D5D3886FE4969D9C7405243182B300692B4C43C8BBC514F0C43710BD296847108213583451E829230E68D3A7275923E39948350704F232084A53189DB94100846F246FDB83A889E90B4635910E5696E49565118A230473B9437EAE90A754EC87985FAC2020B2FC66832867A42BAF81257A8CFED4518475478B39B1D40B2B19D879EEBD81E1689B1DC768C64BB1A739BC1EBA24E30AED828A183D26D370621645BCC0E51BE7E2CA11567D4D78D66AB739C512F66872B62A8BBED37F710DF758118EA2EEE97594132DB79751A75B773131CD975A15850CABE3A0710DAF9461D471D67EEA1E51B759C17F0640B35FAEB1B42C809BD69D479DFECB857439D2164EDEAA494040B08A3A87E50586E67C46C1157A751E765DED6226EF1F15AE89E213E457D6E3F6CCDE537190211318C78E78A6FB18BBB70168BDF1A18478B9700EBABDB07C9E69286149284A465073BD2527892424896AB777C139A6B88EFB96EBF994804B673EDA1B1764D4647F29A5202611497DB6688D7BC8C7100A19D572482E25BFCAE06EA052064ED8A46BDE3B69D57A8F3729410EF74EBA66C3BAFC948D4216BD9CB100356A8610D530A1921210926C90485296C0330022270A88CEC1290055DED9443C1D0A485A5E5DA01951F9205ACEC55DBB40ACA9DF042F514F94185A7EFD8F40A8AF24B9B8121289B9BE454B2795B296708E7ABEDA6831D594412B2C5EF12362AD08C4F263BBC8D4DC28234DE0E2C0D4E8E937EE7B2F1A83D17B6110C34B5BD5BB5CC18842D34A3B11C0CCD6521A4914704AE71D79A1C1BF0809422B21915D1B5C3FEB717CF5D8B295EA879545786DB401F785E35468F913565F9E498859C5432C5010E2DF2B4D942FF9DA41FB0077E2150A4C905558D6471AA62B05198');
INSERT INTO "fold_snapshots" VALUES(27,X'28B52FFD645807A51F007A48540C252047A6EA03E36AB0B17565E39DA71E69BA77CDE00C2E11303791BEEF5E9F46C8001200322BBD00B900B900CB723F687B3E00D88918156C2C4019A7A7D00605EE9EB0B81F34015AC0D646A0D0F9B011B8B79470AF60DC6DC7F342CA36B0CFF94D8204E0155AC6C881AF6BC1C1AEAF2554B89374275A9094DE029494B9FBBBC2DDD686921A34F4A4745E28DCED9D7D68E849A9EB79D156BEC83DA1BEC361B24E426D84766C6D38BB9E7BAAD7FD4ED28C0EE255C74ADD862BDC6DCBA95EE16E2FF4A22BDC0DF221AE709F345EA80FD02A9D6FA807266A3D090C95460533BEC3DD6174268DD6B6BDC2B1B06B23EC7C733A2B77C37CD5B9899E86F9EA19F6E1D5E82CE534DD1BAA13B506669CD4BEAE37D10688CAE7AC282569AC2989B2B827B4C1B9899E57B8DFE855D8F25D7B4EDC671BDE3D378CBB95F241863BBDCE951A61CFCD62C632DAB2D4C25861C65A6D5146921C0DD356BEE8CFB92D6E6DB1762C6C29444EB6072007530D698D256DF1BA9334059CE146CA69B2E25F2A09C04EC4006718777BA9B457B8DF44DF49A1B372B71D6123E879D130EE16468A705EDCE97560378B67DCCF4DE32F89B2FA887A1DCD126475B454122D4A74C6FDDC2C7C051B4B10487908B22C467424AC5B77629C715FE7A619FCB620115416A4DFA318643CEF380C235AC71977756E0CBEA22805315A2F06A41E4541D54B198A6267DC0FB6F8AD8F853016B5A40FD6AD5A4B1E453DD119F7766E1AE327087C18D4DAD12C5A5ED258822C462F78C6FD0A778BA0F50AF796CFBBE7C5622D770B63C298FB41CF482503D406D05A57B8DB83B6CF15EE164607767D126A28DBE0C687080B29A7E9DE069E9DCEC7DD617412851383198C3166DC0D9546E746A98597851545596BF1192B98533D374AB1C5075BDCF8B06F4BE940A12F0BAB2559AC98715F05734EF5BC807DE343BCB6EF79F23EE7DA1AA3F35F816C480F77970DE9E1CE36F09EC93A36C2E8DCD9F54993465B1BC1B9B30DBC5B48C4E82D5179E37526825EE17E27FABC7363EE076D9D9BE83945F79928BCD2A1132DDFA4D146045AA573A2B8DBD9067ACF8B66F1E16A45C1A71608C1432DCB01410882340C54A8911886146246608C09660299115A630E40026298BA9907123093A99A5319CDA4E5595A7F6B0699E54CA9F11A134F4CA0C0DB3BE8F86C2AEA6FCBCBDE69328F12936766CCA334CE6160ED97D9ABE7E23EB3175DAF462AC3C04C327E269155A68529B3D62733AE364FDA8141812A23F2DAF9FB6A4D4B4D24CCC9EAA971241380A398E66F75FBAF6C20FA2E1AF629F55E58E7DBE433F991D95BCDF7CBE351A1600404C365DC828DACC21142E2E545CDE65927424DF881583EA6E59938B7007D12542B1140C01A3FC4921091E729AFF28DE63C19F6B478D7191655F30F8582');
INSERT INTO "fold_snapshots" VALUES(28,X'28B52FFD6491098523003A50A40D27106986758301AE3536AB6CBABA65BD2CD4178ED99F01CE80B9F807FAEE64D13C31150000000008D000D000CD0067E56E3BC25ED073C369DC2D8C74E1CCB8D3FBC0761ACC7257687BFE016C86281D6C3C401927E8D00907EEDEC0B82BB4017AC0D65EA0D1F9B015B8B7A2E19ED1B8DB8EE786949D60A1F39D06C5C13BB48CD2035FD783835D5FCBE87027C59DE841527A0F50D2E6EEEF0C775B1B4A9AD0D1938A7383E16EEFEC44474F2ABA9E1B6DE593DC1BEA4B2426FB34D45EE8C7D686B3EBB9A77ADDEFA498F159BCFA584537E20C77DB72AA67B8DB1B3DE90C77847C8B33DC278D37EA04B42ACE3F140415B5A00533BEC4DD617C268DD6B63DC3B1F1BE882ECC6811DEADB45601369E3F111C1C1C1C5C000052C3BBDFF977774840CA179D7FE564BB3E92D27BE35BC0AEBDB0F3CDE9BCDC11F3556E28C47CF50C3BF1AA7496729AEE1DD5895A841927B5AFEB6568444425746E6A218B318A3AD4726F68C473197A9EE17EA55761CB77ED59719F8D78F7EC34EE56CA171DEEF43E57D10B7B76163BD6D198A518C60B3BD66A8C3A1405719AB6F24987CE6D716B8B3584614B2572B25D2041986A496B4C698BD79D1493C01B76A49C262BFEA5D2006C8638E04DE36E2F95F60CF7CBD077D228C85B7A59D621BD713F3B8D2F2509B3C0A34908D392669AE966AF41EF8DFBD961F80A36A624D1F29284610E095158B76EE578E3BECE4E3BF88D4924B830493F48B1E8801E821C87B49037EEEAEC1CFC65514B72B4668E48418B82AA973A16C5DEB8236CF15B232B614C6A4A23AC5BB5A6408B82A437EEEDEC34C6571208B1A835A499C43CA53125618E5EF08DFB19EE7641EB19EE2DA177CF8D0663EE1646E5EF077357E819A902117542746EB0F35A67B85B85B60F3AC3DDC2F8C0AE4F460D65279C9D4663EE0A6D15DAC0A4010D29A7E9DE08CF4E67C4DD1E0673AA7787F171946A8C28C60BBFD25A1B6108638C7F1C0C330C2FCBB2D6E2336630A77A7694628B11B6B8F161DF968A048DCE30AC1865B1E2C67D19CC39D57303F68D6FF1DA3EE8C9FB9E6B6B94CE7F06B2214DDC5D36A4893B1BE141937D6C84F1B9B3EB534C1A6DED85E7CE4678F7C010A5B782CA1BEF3317F40CF73B51E89D93E732F46CDCE5245D68A2F02A12CDD0F24D1A6D5CA05571461473B7B311F49E1B0EC2F0210341052E051ECD98963CD6A06A69E937EE11734810628D418574D20164A8C1986208314266464644644462E840026298AA99F2124010E093598C8957A5FCA8D49F8D03F4924E3BDBEB81C2CCCB80295D4D9D35EB923D9DD059291B40F6D0A04ACE4C28E1B052BE062EC89A9BBEC090491018C544B317B163DE60B812C1AC86D590136090A834B93B46CE1DE46CF94324B70050463D4DBE7AD3B24A2CD368D97CE5ACBF9043CA3218C30E5D3E56EF1F38EFF08BF509322A472F99D9C35D23A99D9381687C032C078805E47A8CA952A29A788BE0978D696B487ACE7A1BA69E05EC20A4A7B0DB8926DDD14692AC922510E56C185591A7656208820328DA1B15BC3F4E32804189D2DA13145ADD1D465F8825F3BA573D8F6F4D28BE713FE9A4AD2AF42A1F6E');
INSERT INTO "fold_snapshots" VALUES(17,X'28B52FFD641B06A51B00F63DA6213069AA0EC3A2FC0B59A01DAB48E385D4307C282884F9BE6F8FA885324B381818E09B00A0009900935EC1CE116AFD5D3CF83C6ED8128D6B8396D1E25729A5944A96B114A5D6B2D8BB3D5D298CBE4F045A329C3DF29B882FD7D822F6966C68D0549F0ABFE7DAA0964C9BF43D32B02C6B409D5D4E58291F3C2DD9D0BE879286895839A7440B518C08E0ECED986052C920A164697E639C243BC786FDC8C4BC82BDA709B52FC36EC0F5690496DF17D019093C9613950410F84D77F6071F3961AD5CAF6046EEEB28A56CB3C8FE71739410D37D190BB3C89E11504A2D028D534A4029A55C2327FA4DD8BB3D8F0DB21DDC9761AF3D63FD2E1CA5C01E9B9CB0C28349A56FC35E2517CCFE2E9CB54F10462510742CC7AA3992A624D0A21EAF17D815652C4953966B1EC4CA728D31F81DC8522FB0235F47ED1563310EE845EE400EC635CA63A51CC7525E6037BE0EB25796C8309AB796439C5BC76396D7BC85495E605757B0D7440A7B6C3DFB314828E5449BC59E984FC2C415EC949B11CB982048BB5B82345D637A68CAAFF161A1ACE771CB69BAEFA2DC2D7E19F6635DC172C617E7E3764D424C27276C58A7F4483AF59727DAEC55D2A99FDA0E5F64B13F6E48F920E177812CF627F95C1B346B63FA750AEC8F2927AA6CDF85E28973F6D7498812D3751CCA879E2FACE33CE085FDF72D2126955E28B05786B4257F177B8DB1058B1827C99E003D8FE9541B23BE4E81BD72ADECDC549D84F5E1F8A041C2859D7247EDA15C216D08C454E354993E123EF5495E388BA74236B43A3D950B5A7F1F43695EB5286A16BBA8516F51D1E388393839DCD95B422A513648187DB9214DA8A3317DF8E09AFBAAD5D3FC2AA5C438C9E7713704ECCACD4A8812D32F3249123E157E137683189BBBA2C0DE921DD32BD82B5739A5CAF4F1A3D331FDAA1558A8610D534A11A19909264E5058D00E4002223854461E12B0F55CEC9043014D34B3CCD2D60DB1C6076D01477BDD2ADB04B30F78117A4AFAE9425DF878F402FFF22B9BF130289C9B662A69420372F6F05E69B730D8E5C2A6908DB3BBBEB181F37E6122205D76630FF6FD59706AA8339B90FCD7FE712B7AD8463050D4FBEEE982FD0D66647E03CA3EB959BA20E71DC3E08ABBAC846CC02D529A487DF444571FEADFBAC9EFA89C0265A15CD699CF401F781D553ADD1A5AE8D84A9F6A32F6415F59C4B59175BCC1AF3BD137D72F1E16B04CFC97F2C84E93C85E15EE44702B');
CREATE TABLE hourly_tallies (
	at BIGINT NOT NULL, 
	harness TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	state TEXT NOT NULL, 
	"trigger" TEXT NOT NULL, 
	attempts INTEGER NOT NULL, 
	measured INTEGER NOT NULL, 
	saved BIGINT NOT NULL, 
	PRIMARY KEY (at, harness, kind, state, "trigger")
)
 WITHOUT ROWID

;
INSERT INTO "hourly_tallies" VALUES(1704877200000000,'claude-code','summarized','compacted','auto',2,1,8000);
INSERT INTO "hourly_tallies" VALUES(1704877200000000,'codex','summarized','compacted','auto',2,1,0);
INSERT INTO "hourly_tallies" VALUES(1704877200000000,'kiso','summarized','compacted','',2,2,288);
INSERT INTO "hourly_tallies" VALUES(1704877200000000,'pi','summarized','compacted','',2,1,8000);
INSERT INTO "hourly_tallies" VALUES(1707555600000000,'claude-code','summarized','compacted','auto',2,1,8000);
INSERT INTO "hourly_tallies" VALUES(1707555600000000,'codex','summarized','compacted','auto',2,1,0);
INSERT INTO "hourly_tallies" VALUES(1707555600000000,'kiso','summarized','compacted','',2,2,288);
INSERT INTO "hourly_tallies" VALUES(1707555600000000,'pi','summarized','compacted','',2,1,8000);
INSERT INTO "hourly_tallies" VALUES(1710061200000000,'codex','summarized','compacted','auto',1,1,8500);
INSERT INTO "hourly_tallies" VALUES(1739178000000000,'claude-code','summarized','compacted','auto',2,1,8000);
INSERT INTO "hourly_tallies" VALUES(1739178000000000,'codex','summarized','compacted','auto',2,1,0);
INSERT INTO "hourly_tallies" VALUES(1739178000000000,'kiso','summarized','compacted','',2,2,288);
INSERT INTO "hourly_tallies" VALUES(1739178000000000,'pi','summarized','compacted','',2,1,8000);
INSERT INTO "hourly_tallies" VALUES(1739181600000000,'muse','summarized','compacted','auto',1,1,50000);
INSERT INTO "hourly_tallies" VALUES(1739185200000000,'muse','summarized','failed','auto',1,0,0);
INSERT INTO "hourly_tallies" VALUES(1744275600000000,'claude-code','summarized','compacted','auto',2,1,8000);
INSERT INTO "hourly_tallies" VALUES(1744275600000000,'codex','summarized','compacted','auto',2,1,0);
INSERT INTO "hourly_tallies" VALUES(1744275600000000,'kiso','summarized','compacted','',2,2,688);
INSERT INTO "hourly_tallies" VALUES(1744275600000000,'pi','summarized','compacted','',2,1,8000);
INSERT INTO "hourly_tallies" VALUES(1772355600000000,'codex','summarized','compacted','auto',1,1,8500);
INSERT INTO "hourly_tallies" VALUES(1772442000000000,'claude-code','microcompacted','compacted','auto',1,1,3200);
INSERT INTO "hourly_tallies" VALUES(1772442000000000,'claude-code','summarized','compacted','auto',1,1,8100);
INSERT INTO "hourly_tallies" VALUES(1772442000000000,'claude-code','summarized','compacted','manual',1,1,8300);
INSERT INTO "hourly_tallies" VALUES(1772442000000000,'claude-code','summarized','failed','manual',1,0,0);
INSERT INTO "hourly_tallies" VALUES(1772614800000000,'codex','summarized','aborted','auto',1,0,0);
INSERT INTO "hourly_tallies" VALUES(1772614800000000,'codex','summarized','compacted','auto',1,1,89100);
INSERT INTO "hourly_tallies" VALUES(1772614800000000,'codex','summarized','compacted','manual',1,1,200);
INSERT INTO "hourly_tallies" VALUES(1772614800000000,'codex','summarized','failed','auto',1,0,0);
INSERT INTO "hourly_tallies" VALUES(1772701200000000,'pi','summarized','compacted','',2,2,16100);
INSERT INTO "hourly_tallies" VALUES(1789999200000000,'kiso','microcompacted','compacted','',1,1,74);
INSERT INTO "hourly_tallies" VALUES(1789999200000000,'kiso','summarized','compacted','',1,1,17);
INSERT INTO "hourly_tallies" VALUES(1789999200000000,'muse','summarized','compacted','auto',1,1,75000);
INSERT INTO "hourly_tallies" VALUES(1789999200000000,'muse','summarized','failed','auto',1,0,0);
INSERT INTO "hourly_tallies" VALUES(1790002800000000,'kiso','microcompacted','compacted','',1,0,0);
INSERT INTO "hourly_tallies" VALUES(1790002800000000,'kiso','summarized','compacted','',1,0,0);
INSERT INTO "hourly_tallies" VALUES(1790006400000000,'kiso','microcompacted','compacted','',1,1,139);
INSERT INTO "hourly_tallies" VALUES(1790006400000000,'kiso','summarized','compacted','',1,1,17);
INSERT INTO "hourly_tallies" VALUES(1791194400000000,'muse','summarized','compacted','auto',1,1,50000);
INSERT INTO "hourly_tallies" VALUES(1791194400000000,'muse','summarized','failed','auto',3,0,0);
INSERT INTO "hourly_tallies" VALUES(1791194400000000,'muse','summarized','noop','auto',1,0,0);
CREATE TABLE line_pieces (
	line_id TEXT NOT NULL, 
	start INTEGER NOT NULL, 
	size INTEGER NOT NULL, 
	harness TEXT NOT NULL, 
	session_id TEXT, 
	path TEXT, 
	line BIGINT NOT NULL, 
	topic TEXT, 
	partition INTEGER, 
	"offset" BIGINT, 
	host TEXT, 
	at BIGINT NOT NULL, 
	data BLOB NOT NULL, 
	PRIMARY KEY (line_id, start, size)
);
CREATE TABLE log_chunks (
	session BIGINT NOT NULL, 
	last_seq INTEGER NOT NULL, 
	first_seq INTEGER NOT NULL, 
	size INTEGER NOT NULL, 
	data BLOB NOT NULL, 
	PRIMARY KEY (session, last_seq)
);
INSERT INTO "log_chunks" VALUES(1,47,1,80397,X'28B52FFDA40D3A01008D37006A54B40E2AE0AA6875EEBCC7B2E1B63FB51894DE3E5CDD682B0A020E3901CEC18819122C198DC1E391618644907901D600DB00E4000F470A5D1DFE3D4AB738D8565AFB50398302E3A40DC9CA448191462A1CDE23578E93EB55E5DC30BE65E9C990D3C06E5839A3F224F293D8E9D43272AA2CC105D243EB2BDE7902AD65E8EAAB350663B4BF4F2A6D6589AB47D4B108121C1118A20EC2DFE30403465B6FAD075991B616CB5A34DA6A7F8F20D89621D957CF73E77B9457414FAE30BA7ABB7F8FF2DEAB57B61740E58CAE34A2E0C44EA738B9E1EF3DB9276DAEBE206BD662ADF558ACB5DC62ADB5168C2DC630CCFC3D324C2AAD657B75BE7C1F4CFEBBFAA4B261E5882EF8F27DF0778E28FD8A9546140B7FE7A76544C2ABF3D3B21792CD7A5B12279FC18D9CE864E3BCB4A666F8536F0A660CFA7B946C31C65A5BACB1D8843539A0D44901200F0825A24D8A93366C13FC43C05641E5A1720653044D4DC12D617BD5FBB996ABE4A1F4F170341CD6729DD01AB5D6601A953388F077A76124E14746BCE2BD6F34E5D52364047F6708CEAB3375B657F250CA38A602E94BAFD66A11726592496543AE8D849D0636576B39DEED6407B4257DA329EFA416729544B4EDD543E5F369CDDFB9DE867322EDD51995BB21942C3F3222D189C89FFA644A07533AEDD03C27B57F0FFD703C1A9129E40047835A6BD6C208811F1971757E6444635ABB7FE75BFB5D80955791D9E0512A84A09BE08C6BCCC397761DDE2DD3EE2B759A095FF16E1B224B54B65CA32B475B1A415C73AC61CDD2DAC2344D6B506BACB5F6061DDE6D6478288D44BE5A6B3111AED1D5695FF8F7CA9389ACFD8A77D830C2E606754A85715E0A21E90646106D686D2404716D6B0DE2B614DBDA6A90D5D6D218838078381E10060101E16838D8E944212312E59906DE608D87CA1F2ADB9B2810297247B756EE29535BBE0F188103E398079B4CD9157602E716F73C30B54CDCB24E30822F8C2D55C2886BEA002A67C40823A6E11A8E710D471325C0387719C7F5F68D58B0D30B88D6084701A1579E4CFA243A17072DAEB9C5D18727133A4D62A713B7AC0B1A6B08099115FA52E696632E729C0C252BDDE2EE1E09FBEACB12213B575FAE2743134E0079E09D10822C90B620D6C22851D88938B7B829E104264A8D7C59EE5269AD0B320A60E5D55A4C7A95D6BA90180E04506864B3D3936213DAD216B6B4C5B6E54EEC749AA005D8E46E592716952578B2654ED098DEA4324DA6AC37A64A6B5D50A89563DBC5E2810D7D12240F6CE8B316C85A1012101418827311278420DA241CF280ACB5DCBB6DB85132EB0D815AA8E150494644644444244952480781058410428C8250DE12402040208881500843308A23190621C4104288210244092288044312D0BAEC06CC01F40E6AD522AE34A93F213ADB514A2A98D853E22ECE83114C8FB9F11CE0E3A553DDF136261E407E823257F163E85B96D8719E9346BF0CB1522E87251C7379365EA12631EDA526C6A05045FF31FC0E78BEDA38FA045A129BD409EA3B577C0EAF70691427275CE050300A2934F996BC190D0F838503C18A6BC78AD53F3DBA6D0B7F1567E3577B01D2C13B18A2245FA96A9654FB4E4267047D53A8862EB3A1E3CD54644E8053BB70830CA0C4CF7051AF63ACA0DA536A3B313F7F0B3E9CD5E11192196214A3DDB48AF0B506A07EC033872D5BF9D1A7C088C796AB8F96BE4266C393CDB615E8D8B8C51F50A67F436F30D81CA807D893CF9A0D2797F72594D404417BD50D332C3A0532900FC1B7A41573C7FA7B23321A843531875761B4A138E04BE6851322C8EE8427BAEF5F48A770E9D134EDACF9CCFA297BB92B5DCD326E7024B8D99B9588D2CA5F4A1D38C045FAB98A6332201109B9C550E77888C97ED07ADA761E7337D4728F3B9D6C6AAE9807013627BFA0A736371A9C3B9F951C929957872CDA6C6E7A81C5E8C7D52D46AA0E60A70AEFEEC65BACB5299F7BB6A3CB0CD67BE678CDB239084130AE453E46508E0C67A59DBAC37E6E71CE3CE321A1742FD8008920A31FCF600741A44C01853593D34B2CC143CC0900E3C7805AE7B47DDED45BF29B730993E53C8449C74ED31D3751A59513B2C10BBDABE8C36A90D28E347BF18F24995C058320883179C258B7F02A193DC229201A2186F510517B3C5DAE6B78C57AB7A96CECCBF4D05E339BD55C3C6A89410CC88C67141B23BC89849C410054C439DB312049391B2AE07C599AB1E7478030021AEB4D5582642D88C30FB0183DD0E4A70710DE3582C40705F2B5BD46970622A37AEBB6CE5812A50492EC40E311EEE358C8658CA9AAA3831E89BE4EF0EEEF2B0C6637311CC9290698AC64CADE8D6D828D66995E7A41A6C790EEEE87D7FB6009971077935EE1BF54CF74501D10292A5EC864E3B0910C548DEADBE7BF09CD8EE098B31ED6E460191941895210829794B5018CA414F61173C40D0B7B070A99F70F00853F90AB6FB7624F5F45C29754D079F5D7913485A30C19');
INSERT INTO "log_chunks" VALUES(2,4,1,1437,X'28B52FFD649D041D0C00865A4C23306D9C03432DB672A7ADF498A0174D464D92E231754E853CC0FF16744B8D9E14582A1841004200400099C9B2E4B258ECE27AD660D7205C78F5845496D44C65E441934993490093CCF593B41AAED4FA2A8A22EB598B08CDFBD674F5255ECF5A8C577F0BE3F53B41F423028A831BE3E81EB250238C1BC1F5CDDBEC9EC8BD47E8D7B1205CE9EAC930CAA230D7B36BF06DC3D52707C144C3B2C44A0E4A5CCF1C9EABE75A9E4C327320C94C4592196AE171A59F9B1E1659A8116E5CDF0FDB57EF876D855E6607AF8F9639E9EA8C743D6B0CD3BC1A360817C063E36B3DB7053DCB9A016C575FD6F5ACD1BC8E75F578CDBE851A89A2D6060A45A3E0B61C0B6170AEA0691E8C8EEE2A93616BDFE2B06BBDF63DCE42CF7AAE3205180C3DE46570ED749CB8C5ABF38BED30DEEBD9C1B5CF995CC3071D0019A462CDC4E90227BB2015301E98593C13682700C5204C7A6101BAB3265DB87899B82A8E07D5A9A8EDF2A87CABB80FDCA6314C168723480504AC2C0CA0DF8C3527506C3180D0981890E569411480E41C7C');
INSERT INTO "log_chunks" VALUES(3,29,1,9271,X'28B52FFD6437236528005A415C0B28006B6A75181CB215D2ADC912D450E1A7692E3726DA7DCFC6ECA4C3A06D089193FFE6F5FFCF55CB04A600A700B200474C9E3C7E12533A357C9C262FB081F4C8F986769E384A19BAFADA4530C4BE3D4A48272F5C3D92147AB0C0EF8021493978FB635080D8D5D66A8DE5D87548AC8362D7BE3D825C5386605F3D4F8DED0FD6041D79BAE8EA5BDFFE60AD579F4C2B80CB113D6554E1C4944E2F32C2DB3B7247E95C7D39E6ACC35A8B71586B3187B5D63A30B658D370F3F657204A4829D3AB73E5DA20F2DBD5A384ED2647F2C0956B83B77364E93704D1AEA2515CCEDCC1DB29ED22083F50F286F6AE5184577F8E13DECE908B5767EA4C2BE491B2619A4BA3ABBC5A6B9FE3C92051C2763C1D08531CE75CADB568A79119C886748D22AC5152C71312C9A6578FCBE3B3CEDB79D6767102E9D51193BB1D94283F50922483E34D7D1221830829ADD01CA3A46F7FF849E8EAEEED0F3209C63585943E2E4758DC8B122151982CEE49478342FBE3C92FF2BCBA9CDBBD9648746488E2B86E77092BB18C45228C05A3C12291C842B1604AA70A9424CB130F5CC1148FCB1F93694D96487ADC519D933BC2D4946B034E50689886C12611F6748D806112CCF3B8D43071C3C9C0094F309698D0453C534F195506BC9D9F860EE8AECE4FC33E4016676DC88B7C043B90A1137DB1CA99BAC09B7A579831E8ED0FB2C518DB5D4CB1587433319092920234180D4B249DF4A2749826F796C034C1E571397349225357B8214CAB7A3F95F2843C5232180BC582529E1339030B381D8D6D2C631B6B710C6932A56574C9321D779825612C188AC7154860B1D0EE52EAA2037EA0E4EAFC40C936BBF5ED5C67B70BA0F0CA111734CB74105411BC61B6793CB155A19D365B3F25C589EE0DED14E1F1C264CA33BA5A34955183598639CC49EC261AC7D98576D9EE7E9D423B7D051E291D8FAFD65A8D83677475D9D5BD7DF2640267BFA1DDB57BAE1941DD32DD8B554620EDB808928E9C0E842295EE2EC44D2D74776D636D80EBA84149474624101111912449211DA002111199A9EA1240205020C4602C452118C371108318420484104304C812421409A646640F057874D168B12FAF7BB779A46922C4309E9ABDF788FFA5CE2D19BB9C90006C2764D6BD23904ED9FB2612409DE5C32CF6B717BAD2550ECE7B10E2C66CD66E2570BF245D392050D23445900F881021CD5FEB5C11C22B1D8237EDFB8D7110B53EF29D169A9A0BF320B6F6F917B461ED69B870DEE41C4699E30C59F56C8A3986BB52ED42FDA16A1DE2E282E2DD0EBC954A1BFEC9E3237499D94607E39C59D62F42B0E46891F408DAD3C359E952B7DDCF2DE3F18B73486AA4179A253E56F5B312EC34C4A19A7B600DA1E8A543303CE60C387E55A8A53FCE9FD72B30BFDF527E2CE7799F488502EA8EE710FCFF846CCE853C165DB49A55A0477A0A5E59D28A150C0FE2813A531878185E75A1878802261047BA6943342E3DDD206B48B8789725383EF32B90BD7D22AB8478B48F941AE077B4D1FE46C85C0939470054965CB63B4192B21B95D9B32C5811F8A3D368F410EB985A06CC05F1F1817966A7B2FDDA0099D546C0C45040D2E61AD65147197DD48D3FB0A4A104D692906C84150C0B3FC8A857DD8DFBD142D601D4F47D9830878EC141AE0A13F14A70F62E930448C62A7D11ED69ED18D2BDFEE1877C5C2823E0227FAFEA994A4B0964CE3DAB502553D362232B576DC86DBD79C28911F206F3CE457770578FF0422918E3A5081B634876C307BEC66E38D83BB8596F210B8562E44A102CF6952B12C453C1EBEA0F9A341E40476D');
INSERT INTO "log_chunks" VALUES(8,10,1,5678,X'28B52FFD642E159D1100F661602420AB560733CC37C157D9F7E4870A3F31FA313871123000551E42B753B30A8404120958345500510055008F0BF1E241DD42A58516677793E7EA1A2D3449A8DB27A16EB6E839BB2380FB9895AF9EB014CB626BB1C782AC25C1588906B398B347A935ABF4FA2A8A2664776F223454D9E2D5977976F7E6BCBA549E67D748E95702EC3D237C57774D0DCEAE5283575F9EB3BB7775E5E944BBAD90509E0B9D3D52B7D2D519E9ECEE314CC3D6FC981BC0345DD10FE1A0169CBDA136DC275AF90ABB4A1AB34A575F0CA35814CCD9E13E96FA70159236539861528E5A845DAE94EAF0BBBAC217DD51EF68B2CA8080E9D173AFD6625C53B938705F37958FA3D0D39EABB51A7686EAB0EDF48CF04DB8DC543A719BAF18A6E994A868D99E455C88176787BA4547A31779256B59CBE3E11068041C4DE36810914538706B8483FB28231482381A0E9DB2D907F85D4D7772277081516493A479F006A3D1346FBC5A6B3D202AE3D5B7673BBB5489E4C97E85BD7573ADB5409D229B83731B9C7E5A94F66998CC60044520F0020944844CDBE494090525ED0CF451128C097963031848D86113C5F09475FEC741314639DF35C54412323D23E35950B60E08B8E760A5723CCDEC7616C475CB1C615B7054AD5239DECFBC2C9D297CCE2A498FC32D3F96241C3D73339394C22440BF7B935110473896CA7ED5960ED9ECBB85824D7751A53711CA3130DD3D72177A11872BE478D0E96E5705F2F5D07B167779C0A585CD0C201A869BA402D831E07EB53447D54B772F669E6B4601B5EBC0DE');
INSERT INTO "log_chunks" VALUES(9,20,1,3701,X'28B52FFD64750D3D150096E46724308B5607C30032130495FDB8056231D73AB6FB10D17E062D10A6F81387151831228161155D005A005D000B40A5F245A2D15009FD3AE437E53AB0F7B8A747864C81886489C0D71D897BFACEC68098ACC3EEEBCEFBC3BAD3F8A1B4F8F4D60B31C86FCE9D5FDF48E9275D7F1A7C8EE4A7276842E9525D8D1E28452814C15874F97A845ACF855EFF2190DDD3E5CEE8EBFBB07CFA3EDA9C0B41DB8FED841CE74AC58241747C7CFD59872128A35E14AAAA8D5A97B0039F84F5641BB263CF3A0C3DDD8150D5068261A82254555DA3F4EBCE635046FD74675BB69E2C325B3F26C41AAEC3AA8C46455545D5D39AFB29A932CC59886BEE4955D5FA841BE187F57DB41931B8116ED6B33D7F58E706F89EDE3062C7E0469861EC4AC84147DCB0F57C73B605B3507962EE13630B584807348C78E0EB3DD97E7A4FB65947113E85F586DB014A178659184703D9A0E180A227AA86520CD5508C522C2208050C1084C57DBDA1B31D29D2C17D3AE49728927B3E086BB8D0BAF6C4954FFF722D42EC944235CDA2518B727804AA94926D63A3CAD1301A8EE789E0BA6429F7E9DBFB44881D8BCC166AA8215D87464482E2829282A4C5C0020944A4667A12686028188D5208821128046845848408334A40A491269A1B3B9DC986F9387D1F32E48C4CB06DAC4A98D510B5D2F24897651BBAC16E6506F419FBC37793A96772B8F7654A21C8CADFFA5A53B04A3B7732DE31A047403E2310CBFBDA12B3BEC4FEBE693CDBD2D98D9AC2A2C5BF6F35E995E4662C12820C86477491AE7E9919D1728E3029BA324A63442B1299066D32844720996F7B00A1AE4CA30AA33B2A6EAEEB61FE0150B8A2B190FAA76891339785BB738A1367755B4A072EA15A160668C8F3531DA70BD0F9FEE57600442401C2320E002C542D85590DD05DA0DB7E07D54FAE90894BC92E76CC20BE1AF96A00450591FCC13B');
INSERT INTO "log_chunks" VALUES(13,7,1,1342,X'28B52FFD643E04550F0006615D22308B56074042D917B44CF8DF8C0819F5FACECD88A85950B23BBABC5A6A60308844A9530055005200EB38AA83728F1DBD59070F2C711F034F6F0F76F4252E2381685BF6F4E61E496F6BDFC36A8EBE5A1905D7312B3F5D9B873E2A50D2DF82AEC53DBA420A182829332D3241C98420930422114F6F98D5AC8CEB4702CB1CFD20C94C45B260994966265B2809A3D3476FDA7135AB85573798510DD5410D1200CFF31428E9EAE0D8790CA24A35A86D6974F423E9CAAB413DC46D768EA32BAF06C56C64A8A64B5CC6D10B04140A45209F0E030CCF05B8E11801EAE88086CE223CBD21DA476F88B66AA7816E21BDA1365C76F4A8EC3C5DDFC6A36B63312BC3683BA50CB7618D8A0383A49BC6D39FB66560743AA1C8CC5C28E98F6DD03D5443B4E132F5B40500CFF39E03D3E3C6A847D7D6D730CBD4C22B110AE249E54925F1566F1FA58232095453075BEC283391CE50978DA46B63B1A3A02EDBAA79BD47D29701DDD11B3ACB14D4651789D847423BDB70353BE675B0082F20C0020968663D281AB8C0A1315B8E81611C648012813D0C6E8714958B6570AD826CC98032F96AA96D51083F9CF619BFBDE153B994EE8F59AE0991034D426496A0FC35E6130125815CE81F8E0CE1476BD7C7061C246BB8087C937E1807D9DA97724D7C975F1C72E5E65826DF19CDEC52648FE7425C');
INSERT INTO "log_chunks" VALUES(14,7,1,1364,X'28B52FFD6454049D0F00C6615F23408BAA0338E2332B8832498B6E20C8A856C09D23306BA1C0A9BFA5427C8570795D6302540057005300701D476550EEB1A337FB600148DC88C0D35B841D1DAE47135791685BF6F4E63E496F6B5FC36A8EBE5A1905D7312B3F5D9B863E2258D2DF82AEC53D3A421E124BCA4C8C3CC84549A4924024E2E90DB39A9571FD494A662E1406CB543233196349189D3E7AD38EAB594178B58319D5501934A100789E8760495706C7CE631255AA416D4BE3A33F49575E0BAA216EB37B1C5D792D2850BBD711B7A1988D0DD51412B7717482C362B11CF2E9010776B846803E3AA0A1B3064F6F89F6D15BA2ADDA69A04B486FA80D971D3D2A3B4FD7B7F1E8EA58CCCA30DA4E29C36D58E3A220A174E378FAD3B60C8C4E2B1699998C253DB20DBA886A89365CA69EB6658E5E1000CFF39E03D3E3C6A847D7D6D730CB1484572216C493CB938BE2ADDE3ECA05650EA8A60FB6D851A6229DA1427692AE8EC58E820AD956CDEB7D92BE0DE88EDED059A6A0429691888D1CB4B30D57B3635E050C85E7012F20C0020968263D281AB8C0D1986DC7C0300E324089C01E06B7438ACAC564705D41F664401979B5D4B628841F4EE319BFBCE15BB9908E1FB3DC1022074D42659620F935F62702228166E91FAA0CA18F68C78F0D3848D67011F1EDC23019B215B19434F9775184C3B3DC7C9BF77BC768262832FD91E9EA');
INSERT INTO "log_chunks" VALUES(19,62,1,12417,X'28B52FFD64812F1D39002A55E00E28008D440F16183A90F5BB365D022DE437487FEAC0C6FC00004E0425C0BF6DBB17F0D7DCFFFF5FF54CDE00E600E1008BE4051AF63BFC1BE977F8371F41764E80FDD6DF5EA791C60E5DEA102E1BB6D38B1B697F62CE5EABFF6C3CDB0B65C7AC3D288D2C6CECCF33F14FC0B6777EB498F83F2AA514B360475C696744F30E7F7B9D86BABCB5915E1494528AC24B9452504A298759AA61CBD9581C7D232DFD71FCDC3472FC27D7E6AD43F862001E8F760A45590AD5B0ED9D193B4433A9D348439791171AF8462C346C19E134D2D2278E100A0E97D769D872F6046C192F958850231DDF6B63EFCCD973C37648E21B51B069B453E2DB484B508AA5A05290510F9C52684A21618A356CA8C6CF5EE7F7441F5DD6486738D1694429E56067EB8D3B01DB9F98A3467AE1862D25BE8EE3C69F98A3C67AE33EA356A4343A8DF4A31B24A08F4E3724D80DB23ADD30D1B0F35BAFD18363232D6DACF53A8DE30E6FD85EA36DA4298D4E63EF7CC7460F0BD380A060C180C09C86FD56FA4312D8B1DE88C3A3159FF17C483F938CDE4002C75AA3DC483F76DA9BA3636569B0E72851181818181097788E8B008F8516FC8975C2F851366C8AA3C69F58679DC8A315D81FE93439E313C389EE27EC10BE2029328D7F3F39E393632678C95378E869D8D4E5AD1647EFDE8200026FBDDA8B27847501396ACEE1D18A079F38099A538A3995BCD798A22CD8B9361F9B461E6DC000ECEA3F9D42F53A4DF59F8C35C698628B35DCB025E2F0707838DCCF93D1BCF5EA4EA490E3466C8322FB5F9B3C3BE3D33F384DD2C6843472FC9427E3938D8F2F1275796BF227468F8D346167FCB50C0D9D516CADB716663DF5DC524C53168FF0C38E50BD4E4FC08E1F657CAF8D3C1C1EAD90D171721C53A6F1EF83B7F1F3CC39268A625E229DCEF890966D801F411F31B00D2B4197D7493F1D0816EE29E639B6DCE2B3BF04C4DA43AD478EB42760DF073B1BE9B7D1751AEB8DBB984A0312EC66ADA5F84F1CD12C1AFF7E236A058B254BA200A3145CB96123E3C1F298D716B5D8A2288BDB2B13A50C890245A9460EDE736FD19E7BECB5F7334678EC45F5D65BB0B3C5D13735B28D74C3898B463AA51737323A66304EBDC5316E59945B14B73808BAF840E214075D7CE0B9C4B9C738E7EEE74B996B8ED2E8C13F7E6E24C5376239E61E8A30F6B7B36123ADDC7204A43FBE0B014C534E694AB234A639992A6DB1333E3149E0074D69D3CEAAD092B6B8D79A6BAFED9DACB5963CE5BDC514D556EB8F6E925EE727D8C8F153F2BFD5717AECB436C2095F8C1130AA3962C45DC0B044592EC6DE483772FC84298F25CC39F7DC31038182A8014D4C46444482480A9282A431810584106294A2D23C12487030188C310CC230088210E02082200C430831C410639532CADC143D154362B836118FD3FE05E077E09222E5A8D1D5AB8912D7F718CB27E8E7E72AAB13284EF527D558A2E719B3902789E2D83EB94F43B07518D518BE293499415C86546171A9C39F136858315120E0AB2CC3B2B8F33C1E1C41F077AFAE1DF5DA9D794AD5848B882A83068C8F2311F271A348FB376D5EED8A258D0AEA0A5E23554C72C859C441AA5750CCA2A796DAFB01611D3514D61C20A48BC9F106FC1BA0F683EA9DF9444E6BA24CEB65FEB11280747E479B4E67D9738AF1F8AAB0A29D116979AECB2A82A6813B3E47528C2ED7A36E83B640ABF275879ADB3AE1674C383E24E05711D3AA60094515C2C85B0A4B82DAA73F3406F76D41C71A398F773D1F90B417B5043345610381EAE3D066BD11D4EF5EB759F5F3BC6A1BEBE1F54B53A44D91F77D5D20CF78892FAA2DD53AC030C1DAB49E4E950215131BA74BFF3D58686634630C7834A09CA0AED673E9323D4272740126B25AC4C0E00EB6E870F2B9A6BD02B85BF20956C60AA520CEAE214F9A24C7EF7987FCF354C72511643F66EC376D862C05979A5DD15932F44142D9C7E94DC2F9A3BEE7F2FF7890A0CC953586C6E1D46ED3C869E7CFDCBDB258E22273B9649A97FEEAE4B5878F44B942F12310D0643D32493548BE6A132089D14765244BC15BE713411701E966FA464696547EDBBBF89B8B201090742B8362F54910E64D09F7C459121CD94DD6B8EB1E7E602CCA5C9A02808FF1A37BA26CE107E2461B2B930D22EB3A3820734210ADFBBADEF28FCA6059A57A0792AE30E13D4598F5B9F37DFC2EC6FA136835AEAD69004E04AE917CF4C8AD35DBBDECB803E4E51C3D48A22BAEFA0146926F0CBC7EBE5BBDDDEA7371CDE2BA8EE43AA3004232B6345D7AB857B281A32693174A20090B18A7F1123859FBAD4EF3948D6160198BEEAB7B157263A3B2A10ABFB7AB9C7EACDD3F1C23437D63BB90A21BE1062A31FB3E8AC488701605C0F1157F4C53CE22C8F2BD4C6B8F78DC62333B833AC2086E8ACC9744A7E7B86EF036FFCA1A3610C762798C59F115B0EDD8A600F22A828A370E5EA872A82871CF6FAEADC9C0B0132357B175FD64D75BEB87A13B7F0CD3BD4F062710580D37C57F8EFD9FAD25A16A68C5FB9BB25FA23D757D5586A92B8CCDD45485EA9873A71A00F8039A11E0E4');
INSERT INTO "log_chunks" VALUES(20,17,1,5167,X'28B52FFD642F131D1800666C7A23308B56074042D90B0256E401D6A884EC914173B08509E11643F0470F809AD65010C73070006B0070006CE5D3477FDAB2F5648FD9DA311BD6AB0EAA1680C9E48A0483A112E9EBCB704A756030BAA33BCCCC80876448C0D71FC41D5D23331044441FBBAF3F78C9FA6B1C1F9A73F4D6DAB06538A7CEAFABF3D047693DB6854FF2D1135242A595D22A480849211409B158D2F275A7693DB5817D49477FDB9A861D731AD1AF6BD3F6E83136C79661BB7D1A148B85C9130D95B77AF0F58E681FBD23DAAC1F67A1C27AAFF6B23BBAD4F97C5D23CBA3ABA3CDA94DA30D99CE6567AA145020743ECC7C3DEAE366E5D38B404A2915A87508BF8510D611ED65C7A23E6E8E627C76FDC10D2584A9656051475F087FFD3DC94E256310E8C2F87536C09828D6E724A9D89AFB28A97EF828A5057BCAB8E68E524A6A7DAE3E58B2AE8E361FB6FAE0663D5BBC649D1B161EBDF761C7561FBC1860313677F4C91B0F4EA26573010E333340E9E6DE50D61BAF716F48BE3E7BB5791CB2058AA1D4805A945AA84529855A9412504A032B8FD95A79CB4EA7A20C82528B4A4A4996528FAEADD169D81524C596215A982C4C1E24F7840CEBD5465D8B8ECAA33FC9906D24A636AFA2539956BA41A3F2B629E8315B2B1332AD6C73288312F571A3A8A33D8E6D5191CA34AFC1976B4EC38EA080A10166A851C5242222229244419282240790020944A6A878124870282498E4200444100204011341114E90405945020A4A820AE501ADB6C38668FBEFEC766D6A6788480314CA9B1D68B1338B85D79319BF0EB68F75860E9558A5F575D4E8DBA64E13C9F90503463D1D15A2F15222DE5074ABCA03744C3EA204FDC040FC1E2638150987A60F2CDF5C70DDEDA369C482B50AF15A341B2757ACA23B8BE0E8918619F6AF6D555E26F48BCB7886A74A603FDC8126593222AA05F60D1420E6864491F3E8D2C8DCC411E4B3EBF5785859A990B6170D1D2B1D73E95FC06F92A0B879EF767E4021A782187651D20E0D994C0C036F31785FCE35922EE380106A306C0E8E7742FC072D1420FAEB25AAB3796E4BC32C03991FDE58AB060069823F29E8');
INSERT INTO "log_chunks" VALUES(21,6,0,1324,X'28B52FFD642C04E50800869236215087B60D461086847A88C4E24D19E5AF3A935904903F0DA0FA65C1A5CD2C4637012D002B002E00CD6B397A3FC64C6AEADEF1CA1E7D94E00DD4DDC137EB811E250943922403020ADEF5D115007EED78A5E0D7EE0478745D6691546A3B5E9BE4A3E7F14AB19BCBD1156BDACD25ED5AAD2884E7792375116534A298591CDFAC010E3D1CD46D2EF06DB546E098A323FD58BF8514F0DADEE7B4190CEA1E2F97DA8ECE56BB42E1F98305E4F18C4E762784E779AEB47559B396E315338D3B786DD6D26F1D7D9399A66922C1ED7552AC08042F757C3BB48F9EBDAA520719006013E0DD80E4C10205280E780C95E209B009F06ED104B992BC6A56ED06C00629201F78ACD8889B31EF81C6C013248C2C98180CA060E089800634B3200F4884FEF6');
INSERT INTO "log_chunks" VALUES(21,12,8,506,X'28B52FFD64FA00F5060052CF2D21508756078061472BA43052DBAA40763155B322A2B73C901F43BB2C489B598C6E0284E779CCBE671A0797D5EC35033FD47770ED844666D46B2E7E15E5C5B908F66EF583523D1AB9812B93444AD5208E2FD6EA75BE4656CB9C21D6F9A624250E60779A02910D614C9B09E48B83D50E040F32BE019791D90F5A54CE4DB92C84E729A8192F78848A278CCCBE4B350E2E18577356BF71AC9141CDB8F443BDEF8D1BA56448A92090525A0612B55C232B006F46AB19C19BD18F0E00A010482EBB4006D004925B3188FB8386C1C3F8C10DA059F4C260501C78AC03F11005EE5134B4');
INSERT INTO "log_chunks" VALUES(26,18,0,4885,X'28B52FFD641512BD1000C6DD5524308B5607C0388D941233E147B35548EE4E41F9EB314FB00AD547285701D4B486823886014A004C004B005F7706EFB1F67407B7798FB5E631B72AC0C3C303FA511CDC83AF37DC86DC9EDE33824F1357CEAF6FD4D04FCBFAC2CA4FD61B6E649F16C6A291609886AECB7EBA22E08C5F770670C64F0210F2F4B78E21C4CAC9CED7DF3A3E701B892B9F968559776C11D669AC3D2DCBA2EB122E841D0A4CCE44E2E10D514047D6042276A4C0D79D66D127EBE9FB9E47E3D8C6AF2FC4E0D397E63DD602EB0B9BC00E1937C2EDE96E1D9EC82068CA4603C6D98D83CB6038B6085F6F86EDA7B37EEB9A66D85E2CE4638FF5C83116C8E7E90B9FD76FCA8D0CB37242966CE3D3236EA950EC8CBD0E251C4A95D2862A65A8D2852A6554A9429526543D762408960F4479B00291AC1507B9AD54D671A8AA72DBFB2288DBD71D7C209FAC2FC4AD273FFD31F840715B171D1858C8044AB9C892AF3724464FA8E178271348988C92E2A6D81003894484C21E1260108030181E0C11340C4F4048CE089088C44DA428BBC0D501D51541AA28FD06F1D7FF478A5E9ABC4AE82C1F7150445684BA7390FA0B3E277A2D3F45F6C644F690683727A9780125024FE6982E1124D22113741C119E8F1B146B8D335F626364401A98639463016BAEA2B233FA22C1617800C5F635FAF0042D5270B0EF55D1C390DD5319BEFA0502A0F9C9C582EA41396B8188854A7D55ADE3C5B9541BD5A477CAAF1E2D6A40F70341362A28');
INSERT INTO "log_chunks" VALUES(27,23,0,69088,X'28B52FFDA4E00D01009D1500C6A46A25108D5607BC326B55FB69A8DC40486FC745589642119017AA334077BA1872A30000A48802015A005F0061002FBA84BB3ACBF840E0E37A7786DEBCFABB3B3C90F23957879321523E0722296DC60026260E65BC91C4924E94F8DCBD27F7A4CED5FB4633422ADB7B778E2A7DB5DC1DD85EC2BD273FF0D56A1ACCDDF6D559C1BCF5EEF060DE7A8906365E7D3E140A457204030FC396D77285484A9B61D8DE49EDE37AF588B65D9657201952E8EE92214580FC50D95EF1ADED3E21E89C5C4979A73B77AC0C6BE10E1F27B0C479CED562FAD2ABB51673B7932774A1E1D9DBDAC42B91E2DD5DD2016BADFB488F471280DCF43A08A480B5586A0CC3FB808B03DE47B26DB921E8648B35C8CD3282A8737738E3E412EE0C51A72FBDBA7C3342959B66D6DB1038D9E160B4468329F1792D19429AC20C86E2EE4DE1BE7AC38C10BE68B1602BDFE35E69AD01CBD2DAA490B1CA834895254DE74B95DAABAD36A9F45140A6C427D99816EE5E5174C1567E801C11EB83A06B9BC6E1600DD6164CC36058FBA254614933D6205BFBA2B44418A671776005AEF4E1C8D521B7F322883AB43A11620B6B8C35295962238CB1B6026EA8B1746546249011090A9A92241D21064460083255957B1268401818248B10200CC212D0B141840884C4090D5B90E22C7B060060472A9CCC1D00EEEC3144B3B12C649C5CB4677EA95D25C63090EE6D41943CF4F4687E815A052C1BB298652AE01A47C853804245887F4901350F1511662121D852843D42941C0A7207573F06E49BD37C0C781DF43C3865B34C7C9C9907A5A56AFF1C74C71F68F890F0078AACE4C1D8417FC07DDBEAE36B20E4FB818E0F626AAF75DB60AAF51E410AF2F9B8D00ABA3B2ADC0B840F45A0DA930304AA7DC51CC0E60057B8E3F4A90A6D0F50CB81F52599388B95EBE12C492E217EC7D97F82AF3FDB1E9E1846488C1E8509734C560868552A0A3F1D8810EA');
INSERT INTO "log_chunks" VALUES(28,25,0,69788,X'28B52FFDA49C1001007D1600D6E56C24108D5607BC326B55FB69F8643E62BF63897F2B628A1016D39863772B1DD05100005244815D00620064007797F48B3EE1AECE32461CF8B8DE9DA137AFFEEE0E0FA47CCFD5E16447CAF73892D2660CA0523994F142124B3A4D62E4EE3DB9277DAEDE379AD1A96CEFDD39A2F4D5727F60FB09F79E0CC157AB693077DB576705F3D6BBC38379EB270256BE887BA5B51AD878F5F9502814C9110C4418B6BC96AB23296D86617B27B58FEBD523DA76595E816448A1BB4B8614013244657BC5B7B6FB8CA0D3E14ACA3BDDB96365580B77F8388125CF7BAE16D3975EADB598BB9DEC40171A9EBDAD554E89142F8DB126254B2C8431D6D65AEB3ED2E391042037BD0F0229602D961AC3F03EE0E280F7916C5BEE083AD9620D72B38C20FADC1DCEE8F0097786E8D3975E5DBE19A1CA4D33EB6D074E763818ADD1E0498CBC960C9D9E3083A1B87B4FB8AFDE3023842F5A2C3800954AE595D6CAAD2DAFB565694B5B5663DAF25A5B667C0D2F754CF0715D6DB54501791223C9C6B470778AA20BB632046489581F045DDB340E076BB0B6601A06C3DA17250A4B9AB106D9DA17A505C2308DFB032B70A511865C1D723F2F82E843EB1321B6B07CA8B178664424901105A52949D20131064460C84C91E51E126840181418CC200C42C013A0AD4144680C1146185A0A4A0A54AD67C034926B1656BC9BC5F7292A0607B0CB101949CB1880A6556ECDC665E1D4BB63FD8C1F640C5008E648B596B5C618B828DAE4A5D7F3F30BFF1A5C1996C5848033561CE13A8A091361E325D0A8D9D3256D7C08574604F9AE550E65A703AF1F030B08191F03F125CF83DF65D41D1F39F3E0E5A2F43F07ECF80320C7017FA0D54A1E440EFA03B10A7E1F0706A1F2EF747C1040C5DB6D03A945B87A134CB425A015FCA409C1BD40A2510412743E40A0DA2DCC01E8E4140A7F449F2A3E6640611E000A923B83D95C5B72C91AC0F0779CFA87F9FD31F7E1D301261283A030C1F8BF6E019DCA2EE107B50F944D');
INSERT INTO "log_chunks" VALUES(29,12,0,1935,X'28B52FFD648F06F50C0076594922406DAA0360E18B959168426A811A699624E2AD2EEADCC79F48DBA0F4E61C86D2EB023E003E003E00092012F1DD64FACE1B7BFE167CB4F2C22F54C6C83B1BD8967839ADFCE6B14689B2C3A521CA0BFF70A344512449B2502465B9464E0170462B330438A321016767B3530F0354B76ECAC7810139A1CAF568E446572A4AC48F466059B9B1AB314419F9AE3116B61EADFCB7A09197951982738B3132835F9C5BCCE25437057BDED803A150A150D8F7AE79CA5899C1D66088F29F323BD5C86EC1F6E2130918E72E0CBEA0002AB3F23ABE465EEBCE96759C80E0D22D8672D4180F64337249494A4A49AEE63CDED89424017647631CD90E736D2E9C3714ACFC40AA20E31F9431327B448BEBBD29178B84B2C3131E95F10523B32FB39AA78C46A63D030345AE7C3320202309644A3C88A1811DC1B7874378188376E68D15AFD57932B690AE38C1E21E6E8B480377B717B3E2DC6301914C13DE6966A1F37E26356AD7639E458990FE763DD6640C8E9642EC5D547E6D3B7BAC688D04497E2A657D5B60082CCBBC4B9C87659257B0798204C8820B0C0B169E182C34B32A0F042178B4');
INSERT INTO "log_chunks" VALUES(38,40,1,8956,X'28B52FFD64FC21AD32005A4FC00D28008D440F4E88110359BF6BF54631913FD46601405644902A31F31103BE685B69496BEEFFFFAF0A26D000CF00D4008A54190EFC105ED02841E3F31092A7FD37DEDB2E71D617D065F2E7D347E8C9FA842748096F2BD4F0E4CF27481D41B37EA3A4250F4EB8507D6E82D4678AAA037EFCD49F568711A514538A25095B9635FDAFE3F26397D57284D79839B7BED7155D253F860CD2619D8CB08453273FB60EE344B5109332A28F21C353B70D31C2CCD917B41F07423AAC13C083A1FA5C8509870A3EEBA3C08F21C361841FA804A59E52AF510E4E05682A80C214E3C7D0ECBF3EE333C2D0A3ED890011E2C73032D21ED31AAFF5094698D678AF5F7EEC90E33942FCD85A0EDB734617E27168DB08E86F6B443BE698536B45442C687CDBBF40ADA5D65A5276FA98FCA3657843A356A3968D0DB94D6F2BD4586898C6AB824608A8FE554EB9C509EE44C6A70B69546D7A86855998B5944559FCCA563CB6D5DA851B19797830EBA4A8E921FC0D677032BADE206B7DC5297E19C85A9F1FD37ADB1BA0FA97918772ECB17FB40D9AC71F411F554694638F617B833F4E3B8C28E51E7F04D11831F2F07830630F5ECD8F9F6F88233CBE4F7D460BDB8C306CB7FCD867534678B5944D40D68A3C38C1FA7FCF745DC62E519F11E80E8D31D698D3D0AC4E64FF318159AD018791741ACE88BA72B1C5D8638795C0C78633C2D0656C455ACC123DF931A43DA7621F39DE58786E472CA6D8620FD069642108111E3FF5E94E4BC82D23BCBC2F6C3F5BEC2374886FF8D3EA280A83DE88069886691C2DA11B21239CE068583F31AABCC96DA7FBD73FF9E3C0CCC240CCFA37721C67ADB51CC7719CE294E717D4A573EBC6D4888AE48F43E21267ABB5DED64A1E1EBCA090822F7A46079F71CEE8CFA746542487A40AD85AABADE5FC1832CC6A158C70021425EA1371916E336C12100CB3306E59B33AD219C96DA7A83A6854D2A824AA8E2441FB71609AD62CCB5AB2BF7E27E4C6E434CAF438BDB03466698CBBD296A6B4A5B93BC529B0FD2F8D89C69650632171CDB965B965B946FD3FDA06AD25ADB5A42DAA8CB6016B8DB5844187D46772DBE9AF7FBA1F13A4CDDA6AAC39DC2EF8B143E2B6D6DCFAF3ED0CE796EBF736949EA169AC39840C6B18C31AD69A02E1C29885F9EB9F1634CAD80A6551162923EA98E298F2C9DFA517E084399630C7DEF65F7E08278C31F788966D39ECD38587FCC05F1B158FDD56850FB8348164A801456B6444444444921424690CF18584106498C31B12487028280EC2280A83490A21424208428828441C2573D2A403FCF51DF191FCF6B95F5C44BD99E2084198D96E1CCD30834D0665499E93F98C8CB720061B3E5E2E0BA58D86AC3C995D6215EFBB6269BDB49620C15BD1B472950A74E09C487A95DB36BC1B8576A584D0EA23280012707F35B4B074883D5C3D82DD2B2D415C0D4C0225E92F6DA5B6F24A842B1B2609509309F415A088ACF94631EA39ABAC298231884D013C6B64BF388035F32BDFFE455E1E1209689C4BF8D8242C80541A5A9CA67215D5162D667172260642A78C5E0D4B9C122ACB9F1FDAF834D31E2E3ED783A2558AE054C098CC2505B893D309F425308BAE9032418D536CA3C2B8B2D96D1B30E53400A86D015518085EABEE815367566D95EFA68F0AA6099B06A614C9D4746B4A38FCB8C6DE6B43998DC9898AD8C859DC0329E1A11B1E4BC5279E591EBAB7D0804385DE4CBCD48664E9590F9322B269F02E9233A0473E09E2D0AB9E16471BCA04BEEE514C1EEA0474C2D8C71049442622440F0A26DF1B99FFCF24FFA8F1072EDAD5984DC8D869C63D84815033EA74D2B8C49AE7C5A642934E1BACE5180ACD6253BC83487706F0577E6BA566FB8E7DF5FBFC8427E206408919D79EBC7A6BE99497B5C5709491F8B7BD10136A0486E5422F3FE44C440C5D046216656CD9AB9B749865A37F2E9F960D0C9D79A5F219A04D0DD21153E443FE7A98C8D57E9C9F545D635ABDD278EC4B839F8A44F796CC6148F9A439D24E2D5EA47CFECA35448A5BC8FD99A4A78AC5E215B9703A91B6F53A3DA565BA34C99608270D5F857EFD99344606BF6A881913F594C80A1C3E4D789B8CEED5C5964408C6A7051F41DC73A5D56AB1288833E745C397D8D93810052E4EA5401402501CF7977F2CE21837E8AF17FE3DD8D4B26B6BCA8D832C31567140B164C1C0B7C82D9EC039F2CB967E38C7516CA11D012A7EAFD107E7388AC5E2A44202114D6CB889E4DC879943704D876EAF9EDAB0CEE9A234021C550F36A3AA');
INSERT INTO "log_chunks" VALUES(39,9,1,4676,X'28B52FFD644411151000869F5A24306D9C030874CC8A5D2BDB63CC876C286447573772F94995FF5DFC0CCB0A4CA1A4D0710E4E004E004F00FD3436F8F544AF118D592780EA70236E4C28D4D069A3C6F310C5F3750716C05832960E5B60020C8531968425CFC3A935EBE4FAEB2A6D44C170F079C87D39F26F1D479DF8FA5BC7ACFCBC42483F121B71E3F9A81B7C24CFFD74A22262FB3AD4343EAF537B5F4F1E496A05D26E3F24FD5AB3636E8E277A47F580760BE869C2F3FDB4DF3E5F8C3101C61245499A46202A53CFABB4F1914C24897A79E8204E7AAE77851E38248A5541DA6DC5A12833BCE5A60A709BBF2AB624796D171B9C7C53B0A9FD624B92879A2A68F4B4E78BB125DF147CEE91BC4634A6BE18CAD446CF4B0AEDF405515587C0808EED69C000D51D67C0619A816680611AA6593C7621C1AD17D0DB4779A1D1C2C22CCC0124F63368A808CDD13DBE18634E5EE33E94809F4A6C7F1D8A4BF13C24B669A278B9A25FFA6970DA47596A8F7CDC180DD87D4154D7173F20E0021109884C1B055431DE8E0DC42F931B891D85EE7C2906242A1D238B4EEE9102B4CE374C27C6210FA2041AC7C8EAB2A5042A21025E31C03E317B82A78A71E164E716A711F6A7C1648C702195D78712BF9C3676A1259450AE09C5AE0B163CEE3B3277E20B779455D7C0B30324824F8F91C85988E4A14A0B4BF9DE179C72DC8D183EB4921A7DF0F88E1D87F32E3E530CB53C0A4C715196');
INSERT INTO "log_chunks" VALUES(40,10,1,4130,X'28B52FFD64220F8D1100E6DF5B25106FAC035010674D708CB45D6B840C379686CC54B2CE702CCC477BEDAE04FC4C00000240054F004D0053008E3D2CE07A87E15C9D574EC87B1AEBA2D358371BE45CEF16607CCCCB578F5803CAD2B594590F4B69B0D570B0C5AE97A2D6BCD1EB2B089A50EFDE8468B8B2495757E6F5EECD7975B93CAF5F49D29F04D76FD4E0D515E77AF7AEBE3C1B28C696682CCF18B91E5A17A3ABB3E87AF7186BD89A1F730398A60B5CDF701B46078AF213FD421AF346575F8C0D2803EC7A181FCBBDB8FAB39EA731ED59CBC005526EC3EFEA8D7A43935712104C4CCF78B516736DA5D2C0F8BAAD749A8D38CDB95A6BD1335C8BD84D4F09BE0923B7958D149BAF28A6E90211050CE721614696E320E3FA4837A959E83D9FE87B4AF05DDDB56D084B590AC33C0C1683C7B23C9687E3B153B61E81DFD57438A112D9A2683ADC51E058F46AADC53CAC94AE1E7BB6EBE542204FF627FAD6CDB55E0675896C0ECE58D1B4D3A4283A15930B0AA26D9630C5B40CB5472F6348A8315D342323A3B09C14145607D0020944A48E1B1268A050144BA12001451340C23742A38454A00446382628B5076412A4152D49D85C27EE110CC2A2C38AD40EFE97752182B3B80E55250177401C418F4ECD3BBFEB075EDC62D8BA3E4A5EC47B4EE9138CB436AF1F6248539412FC0DA66C1FC5600A2132283B10942178978AA40BA36B06FA9DDDED366060AB93D65F7ECE9B673280F0E051C5F040EB0C5751F863C25A5C70D935EE7123AE035867BC1F2DDFEAD156D530BA48EBAA0710FEFFCDD627');
INSERT INTO "log_chunks" VALUES(41,17,1,5183,X'28B52FFD643F1305170016A87024208D54070F38C471B5F79AFF8828CDCC3E0649140C039AD7F1083F51DFF00490806046046900620065001BB16A01789E33081C0E4590BE3E1956BA110C4677F405B26036A9C543C1038461201081AFBF893B7A5DEA44204441D9C7EEEB0FBEB2FE1A4789D61CBDF54A3619D6BAF5EBDB48F4515A8F6DC247F9E80C8940A595D232480B492996A46096B47CBD91ADEB4AD8AF040E84C1383C1FF87A53B68FDE946DD64E3361C37ACFEDC9EEE874ABF3F58D4C8FBE9156EB4AB90DD9D6C94D5DBA6028B63A2CF97ADCC77252A797454A2919A8F509BF0927AC29DB931D8BFB581EC5E8CCF507D9A44E1FFD6DD3D69541D4D6912A59CF4749B5C3472931ECADC43577945252EB752E0457D637D2AAC3E64270B3AE2DBEB2CE90098FDED361C7E64230D360313677F4E78F0189C2C42D243892C4204C0474737FAC3F9E747F54BE5E7BAE7422B41DFDCD26253BE696B25F5FD9E6D1636C8E4D86ED660DE550AAA116A518B528A5945A28A5169594A24CE91E7D7B6323D91924C52643E4F0383C1294BB4209EBB9725D8BCDD2A3CF47DCC7326023CD89CC1603E84A9AE7C1976B8D645760E0D88674C2D4D258D4D1E784BFFE1E65B794390A58C3F130D6EB93546CCD1D69A871C5242222224A52509014D201A0020944A6C67612487030240D720C022208014200368243841123505499608292A04279ADB8434DD10EE8409A37B7833BD2C1A879B593507618597863D3E0D889ED731DD05249A4B40CB2266D39AE4EF9E571C3C6A3A24E2AF514EF861EB71A1E24958948C4A97F0AC8DFAF8E430239331F61F9A6B675B3A526240AD62A486BBFDB38A95975E5E2D11CF3D01BCD2CB8DFB5589F47472F6EAC0D478DC0D6B881CE948CAD6A58F7C66C18E6A944E8027569FC1776A268685EC85E8B8491D61E72F6BAC1485090EE021768AD130BE7CFA8889B4C886BB8DD8D269523BB861911E013135FCFCB24D7C88A117604079A1A97F9A73E11E640C217B89510A0EAC4280C12A1C058539D93465403002A52359A46');
INSERT INTO "log_chunks" VALUES(42,18,0,3287,X'28B52FFD64D70BC50E0086584824208D560763F83C524AB3A69FDAE7921A0B895970B88293202D00AD3C4B3D2D4088102A023B003F003F008F17E7165B1C84AD0A202171C5F7FDB81F6447EFF9BC66892CE7F7FC40F451DA37B0FC64DF8F257C9494A21086A27BD947D78037E3F7CDE0CDF8498D7D5B8CC00C5BEC28A5A47BF998014616969C8B85C4154C81038B0C4C26390426BE677A3D9FECD1D9350A4B5B1CBF6767BDA3A7C5B9C5BE6F06CE2D76F416114D5C8E33A5A23C1E0FDC475FEDB82DFDC0ED7048B714F611C648209BA3B79B9263A3A178604B068367EC3DBAE3069D00961332DF3B6EF0A0B124B23C4A294A955245953E54A9439536542943952E54A9AA6ADCEC1E07B2EFDB6B183ED9B303594F7874B75EE3446E4D0A812805811EFB064E8011195902D9D11B074EA8F17C175098BC8B9AE20003894486F612686020888842040D014C4048C6088DB06384523433812D7007D586A16738E7BBCEC635108B93B554E09293D2B0CAFE44D809FFF48718BB5089E8555FE203381854E70E7D210C76C9393709988CA6E8B64B6BF4204FB0F1B3103AB41E1B4BE64C7F67D42CC0329CF41101F4D078829DA6F0F908A1FE1CE9F54C942D2CAB7EAB0014E07711D450A826987D9512C99391AF6630FF72293635914350743C1B815501260DA991D8E3');
INSERT INTO "log_chunks" VALUES(44,9,1,3083,X'28B52FFD640B0BCD0F00965D5625208D380725903388D86FD23E06F4B291B2EA0BA43CD3C09607FE1184EE70C32801128440114A0048004C003B69CC3B01548712825AD3A0CCC8F33088055CFF48385F6F48814CCDD42615B2C160C95858B2EBA9A935EF14F5D779619C441023A2AE7FA22F87DEBD88E1467CDDBD8879F9FAA528FA953BC5096C5F7FDAC2EB776AEEEBCC91A44620BDD70EAC5D6B8E989BE36CEFA8BEB8BEDDB67BCE57663632D9E3C12090867EF175B81CAF5FE9C15794495274FA47D26E61A3BECEF6010BEE71DB04EA357F55B930FD7604191A7D47AAE3FBCA85E99FB6094B719AF395B9E83B522E7A45BF93C6F18BB11C1FE57A699F377D3D54D51794030947A120527219A8B89ED28D7A45CFED0200D59B26D230900824C2301006B2300B23A180ED0C9A5A846618415F99D9E8173E6807D82DC4EBAF53C0364D9197A59D464DCF59961AA4870F42038EBE1EAAAFF7C44A1C2D45DE04E9BD7E381ECB01442000031109686A07055439DE8E8D5765722BB1A3ECCE97620249767070DF9161277DA41BAA00D767B8BC8824C0B8234B972D10A86B04BC6E807D7EF6BD92021C1A63DC8AF803839E5B4346002707930D2E0A4B990B02838055CE4C5C6801A5946B4281D72DB046F71DD93BF115779469D7C08F03248E4F0F92C85988C8434D0B4BF9DE174E7CDC9180E9CE215F449E396669C796A58BE26A965A1005AD64D476');
INSERT INTO "log_chunks" VALUES(6,10,1,4119,X'28B52FFD64170F8D1000A6594E242051F429741D92DBCA92EA83226C71672D65931C5620F36C8F8A4F0E27C02BC080804503410043004600BB16B6AC74521ACEA734AC2C3D043923F7F65D2BC11E8D39C6DCC31E58531A5398852DEB768AFCDE31FA5D925425C4CBA63CEDDA06A35A772D6DAFEBB627EA9723DC0D91E55BDB5E2169CE9F50DAEB9CAC5BA9E18C71595EF27BE4CE0055B502EBF665BF9C4F9A7439DCB684DD3BEE5AB62C8FF6A09DD196C711C60F844018D84D80C60B7CE1964E4A1B7248AADE1402A99EAF7381DCB4417246CF4D1FD493C76F17638E5B978D311FAA723A3785A6F9BEAB62C3C10F0A16180C1222A88E753B799EA096A28BAF938C02AC3DAC3D4F33E00C348ED3384DA4E94ADF2D41B592C2519463AC0E1B61228E5BF6D0747EA52D9144F4F919F2B7C25A8A3294755A40FF788AF359546798D8EF945754ED5258A0E150E3CC8C88C8489830693A90820948C8C80E681E481D5E693F138502CE965105416584D92B5421814865CC677620C77862C1FF5239A639EDCA2EA65B5D7884D95AC5C05165538D3777F6C23B19DE2E03D17C9F7E45A0B4FAB3AE92F5AD85EBA949F8A49354357E50C128FA1685407D99F9B6D8F912854616A84A772E3D02E730EE74895D080E6E271B2C15EE974DA94CD4841951835CCA890DF88BB9896BFB5C9F5F4A003CF932DC0D0BE791C308D7C2F4C4E062D8612F0DCC4E193C9BB3594C18F08BA03B7A77A410047FF06AB923B1523FFC95D571');
INSERT INTO "log_chunks" VALUES(7,5,1,2049,X'28B52FFD640107C50E0066584A250073AB039C750D22888C14E08D2A9062DDD8FF556F1FB044067C7C84785661545535A8E2053D003F00420093572EEB625BD64D8D5A028C10F3F2D5271684596C2D3659108B599AB538CD6ACE2E3D6DDE07F555144D18D170A54A57671C34E7D5E5F23CFB4A95BE47F389626C8A6579C68CB347EBE27B4DD3509B21660598A60B9CBDE1368C2D8AF21EEC4B51E67D575F4D036120723798A6A964E9C445228EDB81008E7675B72F5124324D7AC6C6E94AE681116A5DD99ECD68DAAED6226067B81AB19F0923EBCA478ACD57161D0F8C60C0D070A02051F9387B46ABF46C0461F49420A4EBF01436F5E500D34ED9EC05D36105AB487D6F3E5CE24808D817C4CAD8532E8502C9D656A7BD0BEA15A90ECE78F17453E9C57631D971DE3657D8625A8E14835D4629F7E12745206002098A94910FE26758672EB1025C1C2CCA7529E328CEB776613C09905B7649EB0714EE18AA35D0BA38D30BAE5D877C1204D5B9AB8A8B54F11A951614B20ACDC4C3EDF68141F128712C05B17A07FAE955C43331A0BB4CEC8230397CE201D60D76E2DBAD58BC91C128DAC5B5286EC643D43E5CEBBE75D02C111463B9E5E230417C94749CC4570CA78788783070BFDFCDD1FA4258F669B03E6980EF183AB1F8C48044D0B323F59E62557760E85510');
INSERT INTO "log_chunks" VALUES(15,17,1,5181,X'28B52FFD643D135D1500661F5E2510ADE6012CC8A98A9E25E11A1479753D6CFE6492A153184DD8FF7A67FD043720020001280D5300510056000D4608E7E188B87AEF8974F3AC4800E531C391CF5BA545C523FA987104F9C23872345A9CC40CBB77D92685D6BA65C62E599E19C538BA09A34A99E106C568C594620FB5A07AD16AD12CB598B124DD5B97F0F9127FA5091D18FFAC6E6FA495197689B3D6A5F487CDEDA492F5DA68166E2F9D30E3D57834630A8D26A4B4AFF84FFA5AF4884A6662BCB3CD7AFFAB7BDB22AC7B8995EDA74B782F8069E2860141CD50CCB8BA446C27D5D13D7D66FE52A7453E794AA9666C2FECB6B72ED2C884F37A04759EC731BA89210215056B4080905070C0609950BC7B0C610C89E463C88519DB9F2EAFA4BAE9A4A4AF3DAFB87433BAF76FDE48E33C4C2CC0AC054F43EDF4D3AB9B767A75A39BD5ABD1BD5A75575AABBFC7876AE6617A982C95BE8593E6CF45C92744E1127725D34545F5C9D339C0CCFF3949D2E77840FEB0525AAF6731C39342A34A9FD7C6408EF64053C3027AA0F138CB48D188A4200529A5317002119231B21DBDB653D5D1B56A27EA47CB9B9DA855EC0C7D697F1D917AB44ED4A7F354901FA813957F2A770EF08C6F37A5397A0091A27AB47C22739CE0A76B28DC2AE4C804BAF9E450D75CC76A4513880BD64A95D6B684AD4ACCCD23A355AC1747A55E0A117588462BE1AAEDB498B42F1A0913EA204894672F10280009581F018C5940760AC25B2277FA4B2359215229422CAFB757A2C21A50764E99F66427470A533177F0231E51C630D9629B15BF689758FC6A5C3D2227D8DF90A043A4C33E2878A5464B539E3CE4C6B56F2A3CAD156D7A36C1242B643E5AC50E29CA4189C0E65CAE152122B83C1C7A80AEF48322D36A88EC87360BC477B6814E0EAE1B5EFC45D0EA2465CA5CDABD4891178666170872B499364682F38CF78DEB1FE8AA26CC3FFAC34C82');
INSERT INTO "log_chunks" VALUES(16,20,1,3736,X'28B52FFD64980D5D120066DA4D204069EC713A65CC0DBABFEE891070EF12A37514B8FD077DA0548467A2ABB8E4E6430046004400EDED00713A46134216DA914E973A4F194B9D26E1A2417A68FB7E5894CFBD5D9736B4783D76296CF13953EAA1046BE05DBB4BEDC0327258444936D1A5D0D3DEFB79AF8C4E7C0AF60BFD513A06DB918F1EDA30485A7611A778599CD1EBA14EFF6CEF2CC1DB27FC611F5BA1390168345431300C1B5697CE56600F1E24D5207A9D5B10AC2C092240E1F4D008AE393D7697973A6345ECBD4189882FEA0499968FE4C7F6FEDC9B920C1A2AA08B7D04C557B0F4E36C8FA09C89E6DECFD3FF587B9490F73C28097928A14B9383E2A50A196A939452921AC5340B33891766144E7C50741D8C6331E5FB4378DA3508B52ED7F8C04A298A936566B5DCA88569208CE2D229E7EC6F083DD22D4C6319B697AF47624E0774A00155894686A4A0200585C2B0068002119A31A207F20468F509AF8AF6AB960D56C9C26AC94FFF812105DF3A62412DBA2BACD24C5B9F926089F6F4F09569F7F5763063B9651749B0D13BC0964DF43C3E5661B19E753A322C828BF687161690BD2DD04B6804F944CFB361279CFC7B8D8FA513A51B5A9B79BCA69FA64E239D61924E80AE34C71721EF586B3A66D3A9A8A34514B5256F6372736BE8F3F566B972F6443FD8784B68C6B3BCA11489F740C048C4D3076F911525D3ACFD3CA0C1E7875296268D749024045CB8440AD9742C780C7B79147ABC700DCCA3FF1545E770D2DD8AE01E4121C8C1B825882F90D60FC85DD07502C94350B498C54A406804BA5709D9DAA71114A3A7E47D3765FA554D986AAEBC89A9');
INSERT INTO "log_chunks" VALUES(17,7,1,1377,X'28B52FFD646104B50E0066994B2230895607C3DA4424B677ADD91950CD2D6FBF1911057E6C11FCB561747099112C150C4000450040006FA7539B04B28FBAAF3FF8C8FA6B3426B4E6E8AD57B24921F3F2D7B749E823835A8F6DC257E9D10B52E1A0564A6B490449250329312849F97A235BF34AD88F04731D7B40003CCFB30EC84E749065ECCD7D6D2BA31F592CA1D266C838FA724360925686BD3DBAA19048A842FA7A5D078311E1B028984DCE21186540284CC0C31DBD51299304B32E3B91D645635E29B7215B9EB4E1AD09C521E966F175446251EB0FFA267CB0866C4FEA58DC47E5D11589647129256E516956A78FFEB66B6B660D6EBD60C93A00CF13A333D72BADB5373692BAA4A827A9D89AF6515203EC2DC335779412629D23CB61CD2D526642671B74494A3BB4676B86CC4DB11C3C17F862ED34131AAC774520700291224A6E5CA4608A2E1341334A3B3651C460A2C0020687670CDF7766B842F0E06A4861B355C66B4F08E11F0D080AE95D076B4D562B6F1FA2F1841FCAF045B9209D1F938BA4434957C24E978BBBB447044C8210C670665024F59F05EB130890C0D902F30B3184843007130BA8B83F062CB20BB106419387ACB1AD61C9558D08CAEC45F2A85D3FA611E66F0C55CB2553F6100B55038FB9EC53B012B64D6B66ED2403642B21E9');
INSERT INTO "log_chunks" VALUES(18,9,1,2662,X'28B52FFD6466096D120016DD572500AD560790E1CC55F3BB7EA9A1BABB11B9B0386358B20C5F349F873FE814F980FFFFBF2A984B004D004F00EF4193E6819C4980E55D3D62792DD7C58523FACE1EC167D8234723C6495777CDB24D0AAD657B7696307DB5D8A39B30AAF4EA0E8BD12CB616832C86D52C9CB5789CE59C5D92AE2D4BD8CF04678AB396A5E4868DEDA492E53AF02CD85E5A39BB330069D82D349AD0D2FAC23DE96B91232AAF62BCB3CD7ABBAB6BDB22AC6B8A95AD274B70E3004CD31F86C3D130D6D92B4B3418211A90C7845719765B5B17E964C279398236A0F718DDF488C065C11E142428182034602614EDDE23EC9148BE473267B73D595E4A75D349495F7B7C61E96674AFDFBC93A721992E70D6FA4A133EB0F7AC6C6FA4F52A00D3A4249364C254DA16561A3F17259E110553DCA54C1715952B4D27C119F77392A4EF017170C36A698D0339579F161A55FAB836E57834C8313DEC765A4D744DFBAA2F6DB4882B6FADD5B0DB60A031BD62C4684452908294D2186002912264750375C939966D4D232E585335AD15A95D55989B2746ABB2A418B57A2E40D4241A2D04A6BE93C5D2BDF8A426EA458C288FBE185020095E1F011E2C2C3B85202D2D1FEDA59654C8548A88E5FD7A153ADCA165CF69E94E7630B238C4DDC1883EAC8211B242836587385739FC9238BE2329E46674D01824457C40504A4E074DBC79F0896BC354F858EB4D7AB066BA256C0E1DB14C90E99484614F5ED742D8B82E88911EA02BFC50F0340D90FCC46A717C673B0864504E78228A4FA703A429BBC4CB724455189A09A1CAD346DA20150E24DE77D647B2554DB87FB5D6459F');
INSERT INTO "log_chunks" VALUES(24,18,0,3286,X'28B52FFD64D60BDD0D0036933D253089580743A3F6A0946EA49D2DD824ACA0E008E26F9EE70F765BFC03CF710C8692822C84013000350031000C6032F9E13D69F4F5BED494A0CAF6FE9D29497F29EF0B6C5FBDF764087F294B6BAE511A7BB7FD7586788F03F3D657019011D811C168F2833214A0BDCB12595881008303054182A4E1EF8E86D4ABF7759652038A90EB04E7D71529619C0C4909234852DA2CAD3D4F84614B8E5047B81DC74AD878AFB456856D792DD7A63950B42DC3F0ADFDBE2604DB4B1D7F971C6941644865DBBCC78E39D7DAC31EE61CC7350DC32CCB1963CC456E96D444A3293D5ED1A82F85539AAAC21496483827595086AD0CA1CC2055384DD70653A0B174478646348529A539B082111922E201558649B530122685582849F0E06D4CF26C2F90C4115E65227398F1A404967A92C1A69B1C43EF2AB83412762045EB6CF752F406D1F83185426C0815409584BD35BC37448367CC43D5CB9920237D350568B000E6E9A116ED782558E87888C688F051C5CDBA405E79E669A37AA510ABA80F2F00F2251B0F8288B7927821DE522179A2911BABFF6C5945E57E86AD2E52B8F7A59C655950131E9F89E0EDAEC79B34AF68DC2BA3E3D36E9C4AA9D0832EA052B14A33FF');
INSERT INTO "log_chunks" VALUES(25,7,0,1485,X'28B52FFD64CD04E50900D2CF312430893A074065BB6D91F173D17B632336F5A3A7858D3BDE9EC15CEBA4EE1AA7A0214C141887EB3AA4111D2CB78ACB20C9364D931DA769AC6DFDD63D6D6D330CBFF6D0CB282583FB4D5EB92C082A362F163B65EBD994589E31BAFEAD8B046E2BB9BCE85DDB838DA006C155888E84C653A1B01A1C005060C0184080345C1F75A31ED1B3EF931E8F6B2BA706CF9EBCD71CDCE7BD063D2FC65694C3751DF186113A7B4F0A4A8F5C9ED72F05E9B344BFB0FC88BEE1567B96340CC33889A3E8B9CFAE24F44E004EF9482F20B0829121A27A485FA4026000C048DE43ED68371E93605041EFA22109F850BCB36871F1D83342348AD62DC4AAD5C30B807D55BE790C418BA282D0E2C6632A23F004510C69365AA902013F835629B4B8F1F832B72C11DA64931884DD0E3CDE83C9FA1A1B4F8C8C0976780AA4A0875D40E5AD172E17');
INSERT INTO "log_chunks" VALUES(36,9,1,3081,X'28B52FFD64090B250F0046584B26106FAC036220D9688253AECD0AAF028EE3F6821EE167FA00DA02F807D78E04EE4C00000240053E003E0041004D7A0E7BD1C430CDB44FC085F4F50836C09863CC45CC812D8D85359AC6DADD67F59AB782FDF56963A5B301E7DD27F8C538BA165F8F12322FDF7D27A58F111245BD024ACA96681D5F33647E0C53B97BC7ED28A52FC6D8C2586B9A06418BBBC0D7E972A5243D866B1455A3FB84D071E99B5F6FFBA578CC5B01543E2D01FC1025BF854CD9FC55D9861422EA2ABF98D31C6425D273DCBBCE08EB5763B94AC9DDA99D64F5353169E00383058647020425E3EE927E933B6E5529E87B4BAB170300954791237A2007E4781EE8819CE77128B4E3A3E72A34531889DC97CAC81270DC0A49A1AFAA2A3B8DD3D29B959496A91771A792D207C34F76B2084C539517D230CD064FA0C17043C1CCD0442D68D21CB0029191AAEA05548F77C65137B1D247BB7D503854D825313E1D7C78E3877A3D13C11A58380C17265D62FA475E0560596483298D47A6F78606FE260364B36C19B15C88D5E1A2DC4CD326678A92354D125DA1C04AB7AC6F47D7D597EF282B279F04A749819A875F793111AC21F8D8CC6D469A119CD5C29FB1D1303B2539152581A23616E4EF423C13EB038C58103D422B4C717C384AA041D2C669B58BDC5EE917F618A6552AF43F9E4ED01E');
INSERT INTO "log_chunks" VALUES(37,5,1,1589,X'28B52FFD643505750D00465747251071AB0300100A89E0949B1290A1F8FA39D44CEB516407702BFC3FD79584EA4400802200043B003B003E00CD11358D132D414006F4F40935A014538A3914846296A51667A975F6095BF342D74F8F16565EBAB879F6C83D358C2EC6D3A374CCCB67DF49E96B0414AB636B76CCAD692A67EFB81D25F4A49462945A8EB30A0A187681A7D3E5FA24BD065BEFD5C81E29745CDAE6D3D77E2D1AF34280CA236641ED5101A9B2EDA884A3AB7C52CF62909540ED61EF3AA3AB4FCB729592B3BF8D247CAA983C70024283C3634182B2717649B7C91D17560BDADA52D822F45E3B78527600953F14DAF1D173199AA98B38D897CAC81A70DC0B49A10DC2CA8FF334D42694D0F26B11762A297DB0FB6427ABD0F4ABBC10A7719623A2E4B690299B1F3A2080829111B3F22E18E5634F0562016403A96D1C47862E6FC800E06430D89475595B5748D4E0828C4DD1A25C6828595F9314BC6E8155DDB3E07D8FEC9DF8F21D64ECFE9B5037C9005B86AFB7B088AC226E74C076C3CE0FC98AE1DE700D07D129610E059B141435B0285FF749C46C0C3AEEC807EC213D00C5710122C9CA10E9E0C0CE45B87A013078E0B6557862525DF172');
INSERT INTO "log_chunks" VALUES(7,10,6,2066,X'28B52FFD641207750F00E6605C23406DAA0313DE6882AA721BDD1C29E3D6B0CC0C4379ECDBC73F9E45C1D7880CA3B8F08A510051005200EC9850E6506719C7D319C53A3A5327B24286B25D0C655135EBE9ACC06D63563EFA42666666039229334932211F0C2519014A2A4F7F8E6A56A7F5D10514DA2954EFE890F874D6623C3A548E4FD737E957044787ACA7B37674E5B834BBCDC0508ECB3CBD51B6CED123CED3598B4022ED5473635600CFF3C602621712AC7AC1DC2EE58532094F6FA7ED76350B5F91AE118A599DA3A7A2341E0DE5E96E1B439D38FA5B26EA5AF305BD9BC80A0722038FA4E31E652A4C297C2C6E5B2B856B5166A97594194967A712DB4BC7E75A74CB4AE1F2B6F9C8E1793E798D866A39DE32EC783AD3EA2DDA348857A4777CAE1D9D293D78BA3ACA05008F46D8E904DC8E9E33B814AE214DA0729C88908F7C449AF71D65A62441E13BFA76544F871A11D160BF225DB562AAD5007D021573711F965EEA39BB1E224B9A263A89A3CD137678941B05910E17425DB81D3D2E20A002096884B403E23348478311FC29F56524A81372A3430C2C6887AFE98201FC561314F9CC8F11092B98B9721271C27EBF10A330453896F84AB9D341DBBE5D168C6A17D7F41A19669155077E83C375391E74E2EDAA2C7F93BD6771298F782D0D30806818E0541CAF93ED214AFBD15E7AA69C88DDA05546C97CAEB2AD');
INSERT INTO "log_chunks" VALUES(18,17,10,2522,X'28B52FFD64DA089D1100361E5721408BEAF817B542DA44B85E7BC848EC8A56B27C21550D2066668546320EC3C9CD014D004C004D00DAF8E3BE4C4902D034EFCD561A3D4656A4FCFC18E86C2DC8FD88D2B6FE20CB28528784EB9B19589532037945044ADFB66BD115E94142A444A5A40892414A0E4A3A2494A4A85206EE4B86EE3512EDEE59CF862290D028A2319C92E3A1819BB3D3F0735A3B6379783150B57E32ED10947E2BD2C8723E8F8E959221E4778B653B2339260A41A2F4E1ADDD637D037F3B5B8F9B4345CDAD8EF31505BA128A466952F2F6FD15FD74C56ABCB0946444CDF5729F37DAF574B69A175C20A14AC2F4BD6D940161101F970530BEC880F3CB947194321A64CA88A852F9CD703AE2F642C60D0CB715E97BCB56004D83129A840612FDA55B16B37D0CB7E88F662024BFF761C9CB9F6FF03BADF720E9963FBD0E5638871D3B1DBDEF445EDEBB40153FDBC5C000BF8B8F95280B4591F6C35B74C67121C582DB3D550153206002119A31B30376E910992CD004420BD6A606F11509341BE6EEADD5B3C902051F72A7A5F9AC29A2381176FD266265A1E2F8B11A9B14C9F6428CC03CEC8B200A280A2C487218B8A8B4550820E665F4C79F12D2263E65FC5F98D58431B06B3C4FC6272975002E20C2E222B80403CC19F5869196E9B3D7211A06C64758462CEB9887AE14CC711E68E4B204D705CAE36396210F36E288C0D08187EBAFC8B5207053FA6E4B13C386FBD2C6D205AC5CC555B505DA503B30BA16A2FFB360FE844708386F8D00C140FFCC06B4D05FEC1A7C65022703D43E7C7F');
INSERT INTO "log_chunks" VALUES(25,18,8,1802,X'28B52FFD640A063D0D00C6564524308B3807C0348F5BB4B589F44FCB5476760ACA5F2F0BD82AF470F674EB8FE849410275023B0039003B00CAA22C00EBD436171420AAEA00676F876CFDD239ED907DF6A420FDD5B033243FC2DE9A8FFC52944651160CC33014C6C2CEFDF525C1EE0E34C24702CEDBED818107B89C22274C2C4752E2D844E2D689D37D9293841A6FDDE7EB1D298D1C981C97A5A9EEB2F351D33E1A4939EDD371BFFE9A46130C71A1B3BF748BE0F2019315ECAE6542424F7B34A56D2C3402020815D0B03D02D4422C7076A81BF508FB7ABEC8E1B896F04DBFAEBCD79CA6F35E7B0288AABA83DB707688C23618E663F321826D9A22378DC2D88ED36430160B7ECDC10E1742034E8D5E3F86498EBADC122A141961B36BC3AAF4352592033C20A00291A11B3DC14F39E40848101FA27B8B23614746622EA2E4B0EF07BC16C049DD97844D43A252645D895F6584C261F01FA9B1A27C98B085206EE72F3C3322935C2C4AFE6861D391AE1C006AF5BA2006BB441481AF61C5FCBC465D0F40F7F0B35E8D9508E149DE95D88B3361CD82653CE53C2459EB568CF530D717D9E4428CAA383CD631CC9C8DEEBC70AB39020D74DA34');
INSERT INTO "log_chunks" VALUES(37,9,6,1494,X'28B52FFD64D604BD0C00969B4F2420ABB60DE35CDAEEA3A5F33518F2273442BB800BBE40509F47FCBBEA041024414884A001430047004500CE1522321097C562611881A72C3DAFD0BE57525D01150D4CC46CF00005120B26160B2ECFBB68356BC4FAEA0C7DFE7974D3B7DCD51BFAFCC3AEAE92C5ACD1F3EA28FD4A4E80DB09073C3FE9E55EC973378D24C95B577F96BEE7355AEDEA0D07821601B4DB0B8D6EAB99312FA6C1004CD3158F4612EB4B3087882CA28157239EB68E32422707CF77D36E1B122B04DA6D07E3504668CB4B216E9BAF26642C796DF6129A7C4BAEA5BD42C6927F964274E22CE70A91916FC935F64A5E258BA5AB84B2B493E7217D36BA6298A6539CA2DF0A00D31B7DFE79505EB782766AD0FC58E40A119BBCBE8DE800376DD8BEFAF3D6E179CA5B512471E368B42D6B67B9681D656845F26FDF2B6076C5305D1B839EEAFDA00F060A2100C11D55601C18D91BD15B4C41F46C041712770AAAF0CB2D632DA484D2966B5A14705DB0051EB80F8C0C3AF1B5779419D7C0A70324069F292291F30A01793ED3C212E403F78191412736670B64845451D0715A60062C594750');
CREATE TABLE log_nodes (
	session BIGINT NOT NULL, 
	"key" BIGINT NOT NULL, 
	seq INTEGER NOT NULL, 
	link INTEGER, 
	PRIMARY KEY (session, "key")
)
 WITHOUT ROWID

;
INSERT INTO "log_nodes" VALUES(1,-9131909168969224723,22,20);
INSERT INTO "log_nodes" VALUES(1,-8716427881679309514,26,25);
INSERT INTO "log_nodes" VALUES(1,-8395441021610492402,14,13);
INSERT INTO "log_nodes" VALUES(1,-7627308659981359670,30,29);
INSERT INTO "log_nodes" VALUES(1,-7610936546682620656,16,11);
INSERT INTO "log_nodes" VALUES(1,-7585232613156557195,27,22);
INSERT INTO "log_nodes" VALUES(1,-7147324673449746891,6,5);
INSERT INTO "log_nodes" VALUES(1,-6982979232516368474,11,4);
INSERT INTO "log_nodes" VALUES(1,-6771566724101401655,27,26);
INSERT INTO "log_nodes" VALUES(1,-6162294187532571633,41,40);
INSERT INTO "log_nodes" VALUES(1,-5646912849373626932,46,45);
INSERT INTO "log_nodes" VALUES(1,-5531222677666586746,39,NULL);
INSERT INTO "log_nodes" VALUES(1,-4444453308458460079,31,30);
INSERT INTO "log_nodes" VALUES(1,-4136006276531368294,14,11);
INSERT INTO "log_nodes" VALUES(1,-3876878424837332653,4,3);
INSERT INTO "log_nodes" VALUES(1,-3552307833582205401,8,5);
INSERT INTO "log_nodes" VALUES(1,-2831263194770931741,34,32);
INSERT INTO "log_nodes" VALUES(1,-2764975542088041136,11,10);
INSERT INTO "log_nodes" VALUES(1,-2435741426416978714,19,18);
INSERT INTO "log_nodes" VALUES(1,-2384958318785967027,35,34);
INSERT INTO "log_nodes" VALUES(1,-2298627097784102144,7,6);
INSERT INTO "log_nodes" VALUES(1,-1919783750467905060,45,43);
INSERT INTO "log_nodes" VALUES(1,-1841306598272917884,25,24);
INSERT INTO "log_nodes" VALUES(1,-1716784102896218671,5,4);
INSERT INTO "log_nodes" VALUES(1,-803603588514551920,21,20);
INSERT INTO "log_nodes" VALUES(1,-427693771308217511,23,22);
INSERT INTO "log_nodes" VALUES(1,281517485760021791,3,2);
INSERT INTO "log_nodes" VALUES(1,1092301251877703839,18,17);
INSERT INTO "log_nodes" VALUES(1,1118277124028081266,13,11);
INSERT INTO "log_nodes" VALUES(1,1649293440051681908,21,NULL);
INSERT INTO "log_nodes" VALUES(1,1949998531217561479,20,19);
INSERT INTO "log_nodes" VALUES(1,2755084959044102794,15,14);
INSERT INTO "log_nodes" VALUES(1,2802503274424143419,29,27);
INSERT INTO "log_nodes" VALUES(1,2851625592848090784,34,33);
INSERT INTO "log_nodes" VALUES(1,3240300628207534510,10,6);
INSERT INTO "log_nodes" VALUES(1,3696077051936423110,33,32);
INSERT INTO "log_nodes" VALUES(1,4000246608237521823,42,41);
INSERT INTO "log_nodes" VALUES(1,4252098745408934331,32,31);
INSERT INTO "log_nodes" VALUES(1,4273628522954106436,17,14);
INSERT INTO "log_nodes" VALUES(1,4496322017361981218,32,27);
INSERT INTO "log_nodes" VALUES(1,5179378269917855165,46,43);
INSERT INTO "log_nodes" VALUES(1,6447221763020511538,28,27);
INSERT INTO "log_nodes" VALUES(1,7064730664407982665,21,NULL);
INSERT INTO "log_nodes" VALUES(1,7262849890417203113,43,42);
INSERT INTO "log_nodes" VALUES(1,7316054337148154265,24,NULL);
INSERT INTO "log_nodes" VALUES(1,7648911196649757330,9,8);
INSERT INTO "log_nodes" VALUES(1,7860896083033243680,17,16);
INSERT INTO "log_nodes" VALUES(1,8834728160848632494,2,NULL);
INSERT INTO "log_nodes" VALUES(1,8850159028621657394,40,39);
INSERT INTO "log_nodes" VALUES(1,8929386513526463431,22,17);
INSERT INTO "log_nodes" VALUES(2,-8994338251618998426,4,2);
INSERT INTO "log_nodes" VALUES(2,-7883184562601301291,1,NULL);
INSERT INTO "log_nodes" VALUES(2,-3876878424837332653,4,3);
INSERT INTO "log_nodes" VALUES(2,281517485760021791,3,2);
INSERT INTO "log_nodes" VALUES(2,8834728160848632494,2,1);
INSERT INTO "log_nodes" VALUES(3,-9131909168969224723,22,20);
INSERT INTO "log_nodes" VALUES(3,-8716427881679309514,26,25);
INSERT INTO "log_nodes" VALUES(3,-8395441021610492402,14,13);
INSERT INTO "log_nodes" VALUES(3,-7610936546682620656,16,11);
INSERT INTO "log_nodes" VALUES(3,-7585232613156557195,27,22);
INSERT INTO "log_nodes" VALUES(3,-7147324673449746891,6,5);
INSERT INTO "log_nodes" VALUES(3,-6982979232516368474,11,4);
INSERT INTO "log_nodes" VALUES(3,-6771566724101401655,27,26);
INSERT INTO "log_nodes" VALUES(3,-4136006276531368294,14,11);
INSERT INTO "log_nodes" VALUES(3,-3876878424837332653,4,3);
INSERT INTO "log_nodes" VALUES(3,-3552307833582205401,8,5);
INSERT INTO "log_nodes" VALUES(3,-2764975542088041136,11,10);
INSERT INTO "log_nodes" VALUES(3,-2435741426416978714,19,18);
INSERT INTO "log_nodes" VALUES(3,-2298627097784102144,7,6);
INSERT INTO "log_nodes" VALUES(3,-1841306598272917884,25,24);
INSERT INTO "log_nodes" VALUES(3,-1716784102896218671,5,4);
INSERT INTO "log_nodes" VALUES(3,-803603588514551920,21,20);
INSERT INTO "log_nodes" VALUES(3,-427693771308217511,23,22);
INSERT INTO "log_nodes" VALUES(3,281517485760021791,3,2);
INSERT INTO "log_nodes" VALUES(3,1092301251877703839,18,17);
INSERT INTO "log_nodes" VALUES(3,1118277124028081266,13,11);
INSERT INTO "log_nodes" VALUES(3,1649293440051681908,21,NULL);
INSERT INTO "log_nodes" VALUES(3,1949998531217561479,20,19);
INSERT INTO "log_nodes" VALUES(3,2755084959044102794,15,14);
INSERT INTO "log_nodes" VALUES(3,2802503274424143419,29,28);
INSERT INTO "log_nodes" VALUES(3,3240300628207534510,10,6);
INSERT INTO "log_nodes" VALUES(3,4273628522954106436,17,14);
INSERT INTO "log_nodes" VALUES(3,4496322017361981218,29,27);
INSERT INTO "log_nodes" VALUES(3,6447221763020511538,28,27);
INSERT INTO "log_nodes" VALUES(3,7064730664407982665,21,NULL);
INSERT INTO "log_nodes" VALUES(3,7316054337148154265,24,NULL);
INSERT INTO "log_nodes" VALUES(3,7648911196649757330,9,8);
INSERT INTO "log_nodes" VALUES(3,7860896083033243680,17,16);
INSERT INTO "log_nodes" VALUES(3,8834728160848632494,2,NULL);
INSERT INTO "log_nodes" VALUES(3,8929386513526463431,22,17);
INSERT INTO "log_nodes" VALUES(6,-8994338251618998426,7,2);
INSERT INTO "log_nodes" VALUES(6,-7883184562601301291,1,NULL);
INSERT INTO "log_nodes" VALUES(6,-7147324673449746891,6,5);
INSERT INTO "log_nodes" VALUES(6,-3876878424837332653,4,NULL);
INSERT INTO "log_nodes" VALUES(6,-3552307833582205401,8,7);
INSERT INTO "log_nodes" VALUES(6,-2298627097784102144,7,6);
INSERT INTO "log_nodes" VALUES(6,-1716784102896218671,5,4);
INSERT INTO "log_nodes" VALUES(6,281517485760021791,3,2);
INSERT INTO "log_nodes" VALUES(6,3240300628207534510,10,9);
INSERT INTO "log_nodes" VALUES(6,7648911196649757330,9,NULL);
INSERT INTO "log_nodes" VALUES(6,8834728160848632494,2,1);
INSERT INTO "log_nodes" VALUES(7,-8994338251618998426,7,2);
INSERT INTO "log_nodes" VALUES(7,-7883184562601301291,1,NULL);
INSERT INTO "log_nodes" VALUES(7,-7147324673449746891,6,5);
INSERT INTO "log_nodes" VALUES(7,-3876878424837332653,4,NULL);
INSERT INTO "log_nodes" VALUES(7,-3552307833582205401,8,7);
INSERT INTO "log_nodes" VALUES(7,-2298627097784102144,7,6);
INSERT INTO "log_nodes" VALUES(7,-1716784102896218671,5,4);
INSERT INTO "log_nodes" VALUES(7,281517485760021791,3,2);
INSERT INTO "log_nodes" VALUES(7,3240300628207534510,10,9);
INSERT INTO "log_nodes" VALUES(7,7648911196649757330,9,NULL);
INSERT INTO "log_nodes" VALUES(7,8834728160848632494,2,1);
INSERT INTO "log_nodes" VALUES(8,-8994338251618998426,7,2);
INSERT INTO "log_nodes" VALUES(8,-7883184562601301291,1,NULL);
INSERT INTO "log_nodes" VALUES(8,-7147324673449746891,6,5);
INSERT INTO "log_nodes" VALUES(8,-3876878424837332653,4,NULL);
INSERT INTO "log_nodes" VALUES(8,-3552307833582205401,8,7);
INSERT INTO "log_nodes" VALUES(8,-2298627097784102144,7,6);
INSERT INTO "log_nodes" VALUES(8,-1716784102896218671,5,4);
INSERT INTO "log_nodes" VALUES(8,281517485760021791,3,2);
INSERT INTO "log_nodes" VALUES(8,3240300628207534510,10,9);
INSERT INTO "log_nodes" VALUES(8,7648911196649757330,9,NULL);
INSERT INTO "log_nodes" VALUES(8,8834728160848632494,2,1);
INSERT INTO "log_nodes" VALUES(9,3365889936048627606,15,NULL);
INSERT INTO "log_nodes" VALUES(9,5905811626264977217,8,NULL);
INSERT INTO "log_nodes" VALUES(9,9127837978674528697,2,NULL);
INSERT INTO "log_nodes" VALUES(13,4562432379266383316,2,NULL);
INSERT INTO "log_nodes" VALUES(14,4562432379266383316,2,NULL);
INSERT INTO "log_nodes" VALUES(16,3365889936048627606,15,NULL);
INSERT INTO "log_nodes" VALUES(16,5905811626264977217,8,NULL);
INSERT INTO "log_nodes" VALUES(16,9127837978674528697,2,NULL);
INSERT INTO "log_nodes" VALUES(17,4562432379266383316,2,NULL);
INSERT INTO "log_nodes" VALUES(19,-5021189872331486367,51,NULL);
INSERT INTO "log_nodes" VALUES(19,338870487544269974,54,NULL);
INSERT INTO "log_nodes" VALUES(19,3178369674783017976,44,NULL);
INSERT INTO "log_nodes" VALUES(19,3365889936048627606,31,NULL);
INSERT INTO "log_nodes" VALUES(19,4379412459689741957,35,NULL);
INSERT INTO "log_nodes" VALUES(19,5905811626264977217,28,NULL);
INSERT INTO "log_nodes" VALUES(19,9127837978674528697,2,NULL);
INSERT INTO "log_nodes" VALUES(24,-3566253785432504858,18,18);
INSERT INTO "log_nodes" VALUES(24,-3414261490913896705,7,6);
INSERT INTO "log_nodes" VALUES(25,-3566253785432504858,18,18);
INSERT INTO "log_nodes" VALUES(25,-3414261490913896705,7,6);
INSERT INTO "log_nodes" VALUES(26,-3566253785432504858,18,18);
INSERT INTO "log_nodes" VALUES(26,-3414261490913896705,7,6);
INSERT INTO "log_nodes" VALUES(27,-3414261490913896705,19,9);
INSERT INTO "log_nodes" VALUES(28,-3414261490913896705,19,9);
INSERT INTO "log_nodes" VALUES(29,-3414261490913896705,9,6);
INSERT INTO "log_nodes" VALUES(36,-7834107194954678776,5,NULL);
INSERT INTO "log_nodes" VALUES(36,-5476416613858266412,8,NULL);
INSERT INTO "log_nodes" VALUES(36,-3583805025418809913,4,NULL);
INSERT INTO "log_nodes" VALUES(36,-618031174702905895,3,NULL);
INSERT INTO "log_nodes" VALUES(36,-85228608677806216,2,NULL);
INSERT INTO "log_nodes" VALUES(36,4696164786176653381,9,NULL);
INSERT INTO "log_nodes" VALUES(36,7189267809279291446,6,NULL);
INSERT INTO "log_nodes" VALUES(36,7597192845585780111,7,NULL);
INSERT INTO "log_nodes" VALUES(37,-7834107194954678776,5,NULL);
INSERT INTO "log_nodes" VALUES(37,-5476416613858266412,8,NULL);
INSERT INTO "log_nodes" VALUES(37,-3583805025418809913,4,NULL);
INSERT INTO "log_nodes" VALUES(37,-618031174702905895,3,NULL);
INSERT INTO "log_nodes" VALUES(37,-85228608677806216,2,NULL);
INSERT INTO "log_nodes" VALUES(37,4696164786176653381,9,NULL);
INSERT INTO "log_nodes" VALUES(37,7189267809279291446,6,NULL);
INSERT INTO "log_nodes" VALUES(37,7597192845585780111,7,NULL);
INSERT INTO "log_nodes" VALUES(38,-8918464171894202279,17,NULL);
INSERT INTO "log_nodes" VALUES(38,-8586135426470288117,38,NULL);
INSERT INTO "log_nodes" VALUES(38,-8580505490191693320,13,NULL);
INSERT INTO "log_nodes" VALUES(38,-7834107194954678776,5,NULL);
INSERT INTO "log_nodes" VALUES(38,-7744398690098552182,21,NULL);
INSERT INTO "log_nodes" VALUES(38,-7586590017943880839,19,NULL);
INSERT INTO "log_nodes" VALUES(38,-7463722176120275918,39,NULL);
INSERT INTO "log_nodes" VALUES(38,-7299560959990691461,29,NULL);
INSERT INTO "log_nodes" VALUES(38,-7128048011958698375,14,NULL);
INSERT INTO "log_nodes" VALUES(38,-6297247215385710236,26,NULL);
INSERT INTO "log_nodes" VALUES(38,-5674254482093333026,11,NULL);
INSERT INTO "log_nodes" VALUES(38,-5476416613858266412,8,NULL);
INSERT INTO "log_nodes" VALUES(38,-5448063755235265140,36,NULL);
INSERT INTO "log_nodes" VALUES(38,-3583805025418809913,4,NULL);
INSERT INTO "log_nodes" VALUES(38,-2891266754205784144,30,NULL);
INSERT INTO "log_nodes" VALUES(38,-2328668376562278692,27,NULL);
INSERT INTO "log_nodes" VALUES(38,-2304002515396876829,10,NULL);
INSERT INTO "log_nodes" VALUES(38,-1935444081252430058,24,NULL);
INSERT INTO "log_nodes" VALUES(38,-1518515220454861633,25,NULL);
INSERT INTO "log_nodes" VALUES(38,-1327312297991861497,20,NULL);
INSERT INTO "log_nodes" VALUES(38,-1023812834529146535,23,NULL);
INSERT INTO "log_nodes" VALUES(38,-618031174702905895,3,NULL);
INSERT INTO "log_nodes" VALUES(38,-421850506173105256,31,NULL);
INSERT INTO "log_nodes" VALUES(38,-85228608677806216,2,NULL);
INSERT INTO "log_nodes" VALUES(38,19685099600528762,12,NULL);
INSERT INTO "log_nodes" VALUES(38,405116534456773291,32,NULL);
INSERT INTO "log_nodes" VALUES(38,3733894298158864022,40,NULL);
INSERT INTO "log_nodes" VALUES(38,4696164786176653381,9,NULL);
INSERT INTO "log_nodes" VALUES(38,4872489071063379398,16,NULL);
INSERT INTO "log_nodes" VALUES(38,4945671585388938547,35,NULL);
INSERT INTO "log_nodes" VALUES(38,5083372714079622367,37,NULL);
INSERT INTO "log_nodes" VALUES(38,5599016370317655854,15,NULL);
INSERT INTO "log_nodes" VALUES(38,6476071369624009469,33,NULL);
INSERT INTO "log_nodes" VALUES(38,6614644915971149412,22,NULL);
INSERT INTO "log_nodes" VALUES(38,7101091817382603105,34,NULL);
INSERT INTO "log_nodes" VALUES(38,7189267809279291446,6,NULL);
INSERT INTO "log_nodes" VALUES(38,7597192845585780111,7,NULL);
INSERT INTO "log_nodes" VALUES(38,7831651817101275781,28,NULL);
INSERT INTO "log_nodes" VALUES(38,7961060493910883827,18,NULL);
INSERT INTO "log_nodes" VALUES(39,-7834107194954678776,5,NULL);
INSERT INTO "log_nodes" VALUES(39,-5476416613858266412,8,NULL);
INSERT INTO "log_nodes" VALUES(39,-3583805025418809913,4,NULL);
INSERT INTO "log_nodes" VALUES(39,-618031174702905895,3,NULL);
INSERT INTO "log_nodes" VALUES(39,-85228608677806216,2,NULL);
INSERT INTO "log_nodes" VALUES(39,4696164786176653381,9,NULL);
INSERT INTO "log_nodes" VALUES(39,7189267809279291446,6,NULL);
INSERT INTO "log_nodes" VALUES(39,7597192845585780111,7,NULL);
INSERT INTO "log_nodes" VALUES(40,-8994338251618998426,7,2);
INSERT INTO "log_nodes" VALUES(40,-7883184562601301291,1,NULL);
INSERT INTO "log_nodes" VALUES(40,-7147324673449746891,6,5);
INSERT INTO "log_nodes" VALUES(40,-3876878424837332653,4,NULL);
INSERT INTO "log_nodes" VALUES(40,-3552307833582205401,8,7);
INSERT INTO "log_nodes" VALUES(40,-2298627097784102144,7,6);
INSERT INTO "log_nodes" VALUES(40,-1716784102896218671,5,4);
INSERT INTO "log_nodes" VALUES(40,281517485760021791,3,2);
INSERT INTO "log_nodes" VALUES(40,3240300628207534510,10,9);
INSERT INTO "log_nodes" VALUES(40,7648911196649757330,9,NULL);
INSERT INTO "log_nodes" VALUES(40,8834728160848632494,2,1);
INSERT INTO "log_nodes" VALUES(42,-3566253785432504858,18,18);
INSERT INTO "log_nodes" VALUES(42,-3414261490913896705,7,6);
INSERT INTO "log_nodes" VALUES(44,-7834107194954678776,5,NULL);
INSERT INTO "log_nodes" VALUES(44,-5476416613858266412,8,NULL);
INSERT INTO "log_nodes" VALUES(44,-3583805025418809913,4,NULL);
INSERT INTO "log_nodes" VALUES(44,-618031174702905895,3,NULL);
INSERT INTO "log_nodes" VALUES(44,-85228608677806216,2,NULL);
INSERT INTO "log_nodes" VALUES(44,4696164786176653381,9,NULL);
INSERT INTO "log_nodes" VALUES(44,7189267809279291446,6,NULL);
INSERT INTO "log_nodes" VALUES(44,7597192845585780111,7,NULL);
CREATE TABLE message_parts (
	session BIGINT NOT NULL, 
	"key" BIGINT NOT NULL, 
	to_seq INTEGER NOT NULL, 
	extra INTEGER NOT NULL, 
	from_seq INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	tokens INTEGER NOT NULL, 
	tool TEXT, 
	output BIGINT, 
	is_new BOOLEAN NOT NULL, 
	path TEXT, 
	file BIGINT, 
	is_write BOOLEAN NOT NULL, 
	first_line BIGINT, 
	last_line BIGINT, 
	PRIMARY KEY (session, "key", to_seq, extra)
);
INSERT INTO "message_parts" VALUES(1,0,24,0,2,'prompt',10,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(1,1,24,0,3,'injected',4,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(1,3,21,0,8,'output',13,'Read',-4078288319292949532,1,'/a1',6348807690740142955,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(1,4,10,0,9,'injected',3,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(1,4,21,0,10,'output',13,'Read',-3262478723386684596,1,'/a2',-6533659988243193463,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(1,6,16,0,13,'prompt',4,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(1,8,16,0,15,'injected',8,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(1,6,24,0,16,'prompt',6,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(1,8,24,0,18,'output',13,'Read',-8668395745247937019,1,'/b1',13192227291281552,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(1,9,24,0,20,'output',13,'Read',-999561565903164705,1,'/b2',3661780118888158065,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(1,3,24,0,21,'output',19,'Read',-4078288319292949532,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(1,4,24,0,21,'output',19,'Read',-3262478723386684596,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(1,11,24,0,23,'output',13,'Read',2406458601035899708,1,'/c1',-4904811972369474037,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(1,0,39,0,25,'summary',9,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(1,2,39,0,25,'output',13,'Read',2406458601035899708,0,'/c1',-4904811972369474037,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(1,3,39,0,26,'injected',4,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(1,5,39,0,29,'injected',10,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(1,6,39,0,30,'injected',13,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(1,7,39,0,31,'prompt',4,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(1,9,39,0,33,'prompt',3,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(1,0,2147483647,0,40,'summary',8,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(1,1,2147483647,0,40,'prompt',3,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(1,3,2147483647,0,41,'injected',14,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(1,4,2147483647,0,42,'prompt',5,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(1,6,2147483647,0,45,'prompt',2,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(2,0,2147483647,0,1,'prompt',5,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(2,2,2147483647,0,3,'prompt',3,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(3,0,24,0,2,'prompt',10,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(3,1,24,0,3,'injected',4,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(3,3,21,0,8,'output',13,'Read',-4078288319292949532,1,'/a1',6348807690740142955,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(3,4,10,0,9,'injected',3,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(3,4,21,0,10,'output',13,'Read',-3262478723386684596,1,'/a2',-6533659988243193463,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(3,6,16,0,13,'prompt',4,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(3,8,16,0,15,'injected',8,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(3,6,24,0,16,'prompt',6,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(3,8,24,0,18,'output',13,'Read',-8668395745247937019,1,'/b1',13192227291281552,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(3,9,24,0,20,'output',13,'Read',-999561565903164705,1,'/b2',3661780118888158065,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(3,3,24,0,21,'output',19,'Read',-4078288319292949532,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(3,4,24,0,21,'output',19,'Read',-3262478723386684596,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(3,11,24,0,23,'output',13,'Read',2406458601035899708,1,'/c1',-4904811972369474037,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(3,0,2147483647,0,25,'summary',9,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(3,2,2147483647,0,25,'output',13,'Read',2406458601035899708,0,'/c1',-4904811972369474037,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(3,3,2147483647,0,26,'injected',4,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(3,5,2147483647,0,28,'prompt',4,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(8,0,4,0,1,'prompt',2,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(8,2,4,0,3,'output',310,'Read',8303426690733236184,1,'/shop/cart.py',-3076850092883484127,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(8,0,9,0,5,'summary',53,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(8,1,9,0,6,'prompt',10,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(8,3,9,0,8,'output',310,'Read',-4339045205013497045,1,'/shop/cart.py',-3076850092883484127,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(8,0,2147483647,0,10,'summary',53,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(9,0,13,0,4,'prompt',5,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(9,4,13,0,10,'prompt',4,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(9,0,2147483647,0,13,'prompt',4,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(9,2,2147483647,0,13,'summary',0,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(9,4,2147483647,0,17,'prompt',4,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(13,0,2147483647,0,1,'prompt',4,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(13,2,2147483647,0,1,'summary',0,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(13,4,2147483647,0,4,'prompt',4,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(14,0,2147483647,0,1,'prompt',4,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(14,2,2147483647,0,1,'summary',0,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(14,4,2147483647,0,4,'prompt',4,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(19,0,20,0,3,'injected',3,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(19,2,20,0,4,'injected',14,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(19,4,20,0,6,'prompt',18,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(19,7,11,0,9,'injected',12,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(19,8,20,0,11,'output',13,'exec_command',-4408566644972755335,1,'totals.py',-5439861553465054251,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(19,11,15,0,13,'injected',12,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(19,12,20,0,15,'output',18,'exec_command',5772276583643291400,1,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(19,0,2147483647,0,20,'prompt',10,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(19,2,33,0,20,'summary',20,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(19,6,33,0,29,'prompt',3,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(19,2,2147483647,0,33,'summary',0,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(19,4,2147483647,0,37,'prompt',3,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(19,7,2147483647,0,38,'injected',12,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(19,8,50,0,40,'injected',4,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(19,10,50,0,46,'prompt',4,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(19,8,2147483647,0,52,'prompt',2,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(19,10,2147483647,0,56,'prompt',2,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(19,14,2147483647,0,59,'prompt',2,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(19,16,2147483647,0,60,'prompt',1,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(20,0,9,0,4,'prompt',2,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(20,3,7,0,5,'injected',12,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(20,4,9,0,7,'output',110,'exec_command',-7038294966472865457,1,'/shop/cart.py',-3076850092883484127,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(20,0,2147483647,0,9,'summary',66,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(20,2,17,0,12,'prompt',8,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(20,5,15,0,13,'injected',12,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(20,6,17,0,15,'output',110,'exec_command',-5800922973379605290,1,'/shop/cart.py',-3076850092883484127,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(21,0,2147483647,0,2,'prompt',4,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(21,12884901888,2147483647,0,5,'output',160,'read_file',-964033149482811476,1,'a.py',-4944087582888635683,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(26,0,7,0,3,'prompt',2,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(26,17179869184,7,0,6,'output',310,'read_file',63307711517571456,1,'/shop/cart.py',-3076850092883484127,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(26,0,18,0,7,'summary',79,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(26,42949672960,18,0,14,'prompt',8,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(26,64424509440,18,0,17,'output',310,'read_file',6245065358262399373,1,'/shop/cart.py',-3076850092883484127,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(27,0,19,0,3,'prompt',4,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(27,17179869184,13,0,8,'output',95,'read_file',5166599558997673494,1,'a.py',-4944087582888635683,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(27,38654705664,19,0,12,'prompt',9,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(27,17179869184,19,0,13,'output',21,'read_file',5166599558997673494,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(27,60129542144,2147483647,0,17,'output',12,'shell',6086960978523723261,1,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(27,0,2147483647,0,19,'summary',34,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(27,1,2147483647,0,19,'prompt',9,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(27,77309411328,2147483647,0,22,'prompt',4,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(28,0,19,0,3,'prompt',4,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(28,17179869184,13,0,8,'output',95,'read_file',5166599558997673494,1,'a.py',-4944087582888635683,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(28,38654705664,19,0,12,'prompt',9,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(28,17179869184,19,0,13,'output',21,'read_file',5166599558997673494,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(28,60129542144,2147483647,0,17,'output',12,'shell',6086960978523723261,1,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(28,0,2147483647,0,19,'summary',34,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(28,1,2147483647,0,19,'prompt',9,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(28,77309411328,2147483647,0,23,'prompt',4,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(28,103079215104,2147483647,0,25,'output',95,'read_file',7114000161354829372,1,'a.py',-4944087582888635683,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(29,0,9,0,2,'prompt',5,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(29,12884901888,8,0,5,'output',160,'read_file',-964033149482811476,1,'a.py',-4944087582888635683,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(29,25769803776,9,0,7,'prompt',4,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(29,12884901888,9,0,8,'output',21,'read_file',-964033149482811476,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(29,0,2147483647,0,9,'summary',34,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(29,1,2147483647,0,9,'prompt',4,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(38,0,23,0,4,'prompt',10,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(38,2,6,0,5,'injected',15,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(38,3,6,0,5,'injected',15,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(38,2,23,0,6,'output',13,'read',-7471624565129731854,1,'a2',-5850623971846965598,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(38,3,7,0,6,'injected',15,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(38,3,20,0,7,'output',13,'read',937097729245532648,1,'a1',-6961044876021404389,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(38,7,12,0,10,'prompt',4,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(38,7,23,0,12,'summary',31,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(38,8,23,0,13,'prompt',14,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(38,12,17,0,16,'injected',15,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(38,13,23,0,16,'injected',15,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(38,12,23,0,17,'output',13,'read',-1889669428853560180,1,'c1',4895413496900842574,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(38,15,23,0,18,'injected',7,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(38,3,23,0,20,'output',12,'read',937097729245532648,0,'a1',-6961044876021404389,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(38,17,23,0,21,'injected',15,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(38,0,32,0,23,'summary',33,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(38,1,32,0,23,'prompt',14,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(38,5,32,0,23,'output',13,'read',-1889669428853560180,0,'c1',4895413496900842574,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(38,6,32,0,23,'injected',15,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(38,8,32,0,23,'injected',7,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(38,10,32,0,23,'injected',15,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(38,11,26,0,25,'prompt',5,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(38,12,32,0,27,'prompt',6,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(38,14,29,0,28,'injected',15,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(38,14,32,0,29,'output',13,'read',6547385552524935357,1,'d1',-228682237454388697,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(38,0,35,0,32,'summary',36,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(38,2,35,0,32,'prompt',6,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(38,4,35,0,32,'output',13,'read',6547385552524935357,0,'d1',-228682237454388697,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(38,7,35,0,33,'prompt',5,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(38,0,2147483647,0,35,'prompt',10,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(38,2,2147483647,0,35,'output',13,'read',-7471624565129731854,0,'a2',-5850623971846965598,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(38,3,2147483647,0,35,'output',13,'read',937097729245532648,0,'a1',-6961044876021404389,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(38,7,2147483647,0,35,'prompt',8,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(38,9,37,0,36,'injected',15,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(38,9,2147483647,0,37,'output',13,'read',-6202711544101775149,1,'e1',1971835917959106308,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(38,12,2147483647,0,39,'prompt',3,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(39,0,5,0,2,'prompt',2,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(39,2,4,0,3,'injected',15,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(39,2,5,0,4,'output',310,'read',-8195732111803844688,1,'/shop/cart.py',-3076850092883484127,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(39,0,2147483647,0,5,'summary',77,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(39,1,9,0,6,'prompt',7,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(39,3,8,0,7,'injected',15,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(39,3,9,0,8,'output',310,'read',2365988251695892929,1,'/shop/cart.py',-3076850092883484127,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(40,0,4,0,1,'prompt',2,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(40,2,4,0,3,'output',110,'Read',-7505941091764784293,1,'B50huDTcwHh*',-7908115655619424479,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(40,0,9,0,5,'summary',53,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(40,1,9,0,6,'prompt',10,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(40,3,9,0,8,'output',110,'Read',-5372495535632297494,1,'B50huDTcwHh*',-7908115655619424479,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(40,0,2147483647,0,10,'summary',53,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(41,0,9,0,4,'prompt',2,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(41,3,7,0,5,'injected',12,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(41,4,9,0,7,'output',110,'exec_command',5993663420391712247,1,'B50huDTcwHh*',-7908115655619424479,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(41,0,2147483647,0,9,'summary',66,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(41,2,17,0,12,'prompt',9,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(41,5,15,0,13,'injected',12,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(41,6,17,0,15,'output',110,'exec_command',-2719894989422178653,1,'B50huDTcwHh*',-7908115655619424479,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(42,0,7,0,3,'prompt',2,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(42,17179869184,7,0,6,'output',110,'read_file',-1467379805670821109,1,'B50huDTcwHh*',-7908115655619424479,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(42,0,18,0,7,'summary',79,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(42,42949672960,18,0,14,'prompt',8,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(42,64424509440,18,0,17,'output',110,'read_file',1423551207741431627,1,'B50huDTcwHh*',-7908115655619424479,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(44,0,5,0,2,'prompt',2,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(44,2,4,0,3,'injected',15,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(44,2,5,0,4,'output',110,'read',6073417543474477788,1,'B50huDTcwHh*',-7908115655619424479,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(44,0,2147483647,0,5,'summary',77,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(44,1,9,0,6,'prompt',8,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(44,3,8,0,7,'injected',15,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(44,3,9,0,8,'output',110,'read',-8374669414748159693,1,'B50huDTcwHh*',-7908115655619424479,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(6,0,4,0,1,'prompt',2,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(6,2,4,0,3,'output',110,'Read',-2287837198411169310,1,'yWJEQPDGsSx*',1899132642813132176,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(6,0,9,0,5,'summary',53,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(6,1,9,0,6,'prompt',10,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(6,3,9,0,8,'output',110,'Read',6704077616000276739,1,'yWJEQPDGsSx*',1899132642813132176,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(6,0,2147483647,0,10,'summary',53,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(7,0,4,0,1,'prompt',2,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(7,2,4,0,3,'output',110,'Read',-2287837198411169310,1,'yWJEQPDGsSx*',1899132642813132176,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(7,0,9,0,5,'summary',53,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(15,0,9,0,4,'prompt',2,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(15,3,7,0,5,'injected',12,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(15,4,9,0,7,'output',110,'exec_command',-252131944446166536,1,'yWJEQPDGsSx*',1899132642813132176,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(15,0,2147483647,0,9,'summary',66,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(15,2,17,0,12,'prompt',8,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(15,5,15,0,13,'injected',12,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(15,6,17,0,15,'output',110,'exec_command',-382266669733836254,1,'yWJEQPDGsSx*',1899132642813132176,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(16,0,13,0,4,'prompt',5,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(16,4,13,0,10,'prompt',4,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(16,0,2147483647,0,13,'prompt',4,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(16,2,2147483647,0,13,'summary',0,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(16,4,2147483647,0,17,'prompt',4,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(17,0,2147483647,0,1,'prompt',4,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(17,2,2147483647,0,1,'summary',0,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(17,4,2147483647,0,4,'prompt',4,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(24,0,7,0,3,'prompt',2,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(24,17179869184,7,0,6,'output',110,'read_file',2720848073906457686,1,'yWJEQPDGsSx*',1899132642813132176,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(24,0,18,0,7,'summary',79,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(24,42949672960,18,0,14,'prompt',8,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(24,64424509440,18,0,17,'output',110,'read_file',-439489775021542743,1,'yWJEQPDGsSx*',1899132642813132176,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(36,0,5,0,2,'prompt',2,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(36,2,4,0,3,'injected',15,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(36,2,5,0,4,'output',110,'read',1701332556847021010,1,'yWJEQPDGsSx*',1899132642813132176,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(36,0,2147483647,0,5,'summary',77,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(36,1,9,0,6,'prompt',8,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(36,3,8,0,7,'injected',15,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(36,3,9,0,8,'output',110,'read',878588488181476498,1,'yWJEQPDGsSx*',1899132642813132176,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(37,0,5,0,2,'prompt',2,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(37,2,4,0,3,'injected',15,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(37,2,5,0,4,'output',110,'read',1701332556847021010,1,'yWJEQPDGsSx*',1899132642813132176,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(37,0,9,0,5,'summary',77,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(7,1,9,0,6,'prompt',10,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(7,3,9,0,8,'output',110,'Read',6704077616000276739,1,'/shop/cart.py',1899132642813132176,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(7,0,2147483647,0,10,'summary',53,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(18,0,9,0,4,'prompt',2,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(18,3,7,0,5,'injected',12,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(18,4,9,0,7,'output',110,'exec_command',-252131944446166536,1,'yWJEQPDGsSx*',1899132642813132176,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(18,0,17,0,9,'summary',66,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(18,2,17,0,12,'prompt',9,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(18,5,15,0,13,'injected',12,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(18,6,17,0,15,'output',110,'exec_command',-382266669733836254,1,'/shop/cart.py',1899132642813132176,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(18,0,2147483647,0,17,'summary',66,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(25,0,7,0,3,'prompt',2,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(25,17179869184,7,0,6,'output',110,'read_file',2720848073906457686,1,'yWJEQPDGsSx*',1899132642813132176,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(25,0,18,0,7,'summary',79,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(25,42949672960,18,0,14,'prompt',8,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(25,64424509440,18,0,17,'output',110,'read_file',-439489775021542743,1,'/shop/cart.py',1899132642813132176,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(37,1,9,0,6,'prompt',8,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(37,3,8,0,7,'injected',15,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(37,3,9,0,8,'output',110,'read',878588488181476498,1,'/shop/cart.py',1899132642813132176,0,NULL,NULL);
INSERT INTO "message_parts" VALUES(37,0,2147483647,0,9,'summary',77,NULL,NULL,0,NULL,NULL,0,NULL,NULL);
CREATE TABLE message_rows (
	session BIGINT NOT NULL, 
	"key" BIGINT NOT NULL, 
	to_seq INTEGER NOT NULL, 
	from_seq INTEGER NOT NULL, 
	role TEXT NOT NULL, 
	tokens INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	end_digest BLOB, 
	PRIMARY KEY (session, "key", to_seq)
);
INSERT INTO "message_rows" VALUES(1,2,5,4,'assistant',0,'{"role":"assistant","blocks":[],"reasoning":"Two files matter."}',NULL);
INSERT INTO "message_rows" VALUES(1,2,6,5,'assistant',25,'{"role":"assistant","blocks":[{"type":"tool_use","callId":"a1","name":"Read","input":{"file_path":"/a1"}}],"reasoning":"Two files matter."}',NULL);
INSERT INTO "message_rows" VALUES(1,4,10,9,'user',3,'{"role":"user","content":"A hook ran.","source":"attachment"}',NULL);
INSERT INTO "message_rows" VALUES(1,6,16,13,'user',4,'{"role":"user","content":"Rewrite it all."}',NULL);
INSERT INTO "message_rows" VALUES(1,7,16,14,'assistant',3,'{"role":"assistant","blocks":[{"type":"text","text":"Starting."}]}',NULL);
INSERT INTO "message_rows" VALUES(1,8,16,15,'user',8,'{"role":"user","content":[{"type":"text","text":"[Request interrupted by user]"}],"source":"system"}',NULL);
INSERT INTO "message_rows" VALUES(1,7,19,17,'assistant',25,'{"role":"assistant","blocks":[{"type":"tool_use","callId":"b1","name":"Read","input":{"file_path":"/b1"}}]}',NULL);
INSERT INTO "message_rows" VALUES(1,3,21,8,'tool',13,'{"role":"tool","callId":"a1","content":"text of a1","isError":false}',NULL);
INSERT INTO "message_rows" VALUES(1,4,21,10,'tool',13,'{"role":"tool","callId":"a2","content":"text of a2","isError":false}',NULL);
INSERT INTO "message_rows" VALUES(1,0,24,2,'user',10,'{"role":"user","content":"Mend the export. Never edit the ledger."}',NULL);
INSERT INTO "message_rows" VALUES(1,1,24,3,'user',4,'{"role":"user","content":"Today is Monday.","source":"attachment"}',NULL);
INSERT INTO "message_rows" VALUES(1,2,24,6,'assistant',50,'{"role":"assistant","blocks":[{"type":"tool_use","callId":"a1","name":"Read","input":{"file_path":"/a1"}},{"type":"tool_use","callId":"a2","name":"Read","input":{"file_path":"/a2"}}],"reasoning":"Two files matter."}',NULL);
INSERT INTO "message_rows" VALUES(1,3,24,21,'tool',19,'{"role":"tool","callId":"a1","content":"[Old tool result content cleared]","isError":false}',NULL);
INSERT INTO "message_rows" VALUES(1,4,24,21,'tool',19,'{"role":"tool","callId":"a2","content":"[Old tool result content cleared]","isError":false}',NULL);
INSERT INTO "message_rows" VALUES(1,5,24,11,'assistant',4,'{"role":"assistant","blocks":[{"type":"text","text":"It rounds twice."}]}',NULL);
INSERT INTO "message_rows" VALUES(1,6,24,16,'user',6,'{"role":"user","content":"Only fix the rounding."}',NULL);
INSERT INTO "message_rows" VALUES(1,7,24,19,'assistant',50,'{"role":"assistant","blocks":[{"type":"tool_use","callId":"b1","name":"Read","input":{"file_path":"/b1"}},{"type":"tool_use","callId":"b2","name":"Read","input":{"file_path":"/b2"}}]}',NULL);
INSERT INTO "message_rows" VALUES(1,8,24,18,'tool',13,'{"role":"tool","callId":"b1","content":"text of b1","isError":false}',NULL);
INSERT INTO "message_rows" VALUES(1,9,24,20,'tool',13,'{"role":"tool","callId":"b2","content":"text of b2","isError":false}',NULL);
INSERT INTO "message_rows" VALUES(1,10,24,22,'assistant',25,'{"role":"assistant","blocks":[{"type":"tool_use","callId":"c1","name":"Read","input":{"file_path":"/c1"}}]}',NULL);
INSERT INTO "message_rows" VALUES(1,11,24,23,'tool',13,'{"role":"tool","callId":"c1","content":"text of c1","isError":false}',NULL);
INSERT INTO "message_rows" VALUES(1,0,39,25,'user',9,'{"role":"user","content":"Summary:\nThe export rounds twice.","source":"summary"}',NULL);
INSERT INTO "message_rows" VALUES(1,1,39,25,'assistant',25,'{"role":"assistant","blocks":[{"type":"tool_use","callId":"c1","name":"Read","input":{"file_path":"/c1"}}]}',NULL);
INSERT INTO "message_rows" VALUES(1,2,39,25,'tool',13,'{"role":"tool","callId":"c1","content":"text of c1","isError":false}',NULL);
INSERT INTO "message_rows" VALUES(1,3,39,26,'user',4,'{"role":"user","content":"[file]\n/b1\npass","source":"attachment"}',NULL);
INSERT INTO "message_rows" VALUES(1,4,39,27,'assistant',2,'{"role":"assistant","blocks":[{"type":"text","text":"Fixed."}]}',NULL);
INSERT INTO "message_rows" VALUES(1,5,39,29,'user',10,'{"role":"user","content":"<command-name>/compact</command-name>","source":"system"}',NULL);
INSERT INTO "message_rows" VALUES(1,6,39,30,'user',13,'{"role":"user","content":"<local-command-stderr>Error during compaction: down","source":"system"}',NULL);
INSERT INTO "message_rows" VALUES(1,7,39,31,'user',4,'{"role":"user","content":"Now the tests."}',NULL);
INSERT INTO "message_rows" VALUES(1,9,39,33,'user',3,'{"role":"user","content":"Try again."}',NULL);
INSERT INTO "message_rows" VALUES(1,10,39,34,'assistant',3,'{"role":"assistant","blocks":[{"type":"text","text":"They pass."}]}',NULL);
INSERT INTO "message_rows" VALUES(1,0,2147483647,40,'user',8,'{"role":"user","content":"Summary:\nThe export is mended.","source":"summary"}',NULL);
INSERT INTO "message_rows" VALUES(1,1,2147483647,40,'user',3,'{"role":"user","content":"Try again."}',NULL);
INSERT INTO "message_rows" VALUES(1,2,2147483647,40,'assistant',3,'{"role":"assistant","blocks":[{"type":"text","text":"They pass."}]}',NULL);
INSERT INTO "message_rows" VALUES(1,3,2147483647,41,'user',14,'{"role":"user","content":"<local-command-stdout>Compacted</local-command-stdout>","source":"system"}',NULL);
INSERT INTO "message_rows" VALUES(1,4,2147483647,42,'user',5,'{"role":"user","content":"Write the changelog."}',NULL);
INSERT INTO "message_rows" VALUES(1,5,2147483647,43,'assistant',5,'{"role":"assistant","blocks":[{"type":"text","text":"The export no longer"}]}',NULL);
INSERT INTO "message_rows" VALUES(1,6,2147483647,45,'user',2,'{"role":"user","content":"Go on."}',NULL);
INSERT INTO "message_rows" VALUES(1,7,2147483647,46,'assistant',4,'{"role":"assistant","blocks":[{"type":"text","text":"rounds twice."}]}',NULL);
INSERT INTO "message_rows" VALUES(2,0,2147483647,1,'user',5,'{"role":"user","content":"Find the rounding."}',NULL);
INSERT INTO "message_rows" VALUES(2,1,2147483647,2,'assistant',4,'{"role":"assistant","blocks":[{"type":"text","text":"In the export."}]}',NULL);
INSERT INTO "message_rows" VALUES(2,2,2147483647,3,'user',3,'{"role":"user","content":"Look again."}',NULL);
INSERT INTO "message_rows" VALUES(2,3,2147483647,4,'assistant',3,'{"role":"assistant","blocks":[{"type":"text","text":"Still there."}]}',NULL);
INSERT INTO "message_rows" VALUES(3,2,5,4,'assistant',0,'{"role":"assistant","blocks":[],"reasoning":"Two files matter."}',NULL);
INSERT INTO "message_rows" VALUES(3,2,6,5,'assistant',25,'{"role":"assistant","blocks":[{"type":"tool_use","callId":"a1","name":"Read","input":{"file_path":"/a1"}}],"reasoning":"Two files matter."}',NULL);
INSERT INTO "message_rows" VALUES(3,4,10,9,'user',3,'{"role":"user","content":"A hook ran.","source":"attachment"}',NULL);
INSERT INTO "message_rows" VALUES(3,6,16,13,'user',4,'{"role":"user","content":"Rewrite it all."}',NULL);
INSERT INTO "message_rows" VALUES(3,7,16,14,'assistant',3,'{"role":"assistant","blocks":[{"type":"text","text":"Starting."}]}',NULL);
INSERT INTO "message_rows" VALUES(3,8,16,15,'user',8,'{"role":"user","content":[{"type":"text","text":"[Request interrupted by user]"}],"source":"system"}',NULL);
INSERT INTO "message_rows" VALUES(3,7,19,17,'assistant',25,'{"role":"assistant","blocks":[{"type":"tool_use","callId":"b1","name":"Read","input":{"file_path":"/b1"}}]}',NULL);
INSERT INTO "message_rows" VALUES(3,3,21,8,'tool',13,'{"role":"tool","callId":"a1","content":"text of a1","isError":false}',NULL);
INSERT INTO "message_rows" VALUES(3,4,21,10,'tool',13,'{"role":"tool","callId":"a2","content":"text of a2","isError":false}',NULL);
INSERT INTO "message_rows" VALUES(3,0,24,2,'user',10,'{"role":"user","content":"Mend the export. Never edit the ledger."}',NULL);
INSERT INTO "message_rows" VALUES(3,1,24,3,'user',4,'{"role":"user","content":"Today is Monday.","source":"attachment"}',NULL);
INSERT INTO "message_rows" VALUES(3,2,24,6,'assistant',50,'{"role":"assistant","blocks":[{"type":"tool_use","callId":"a1","name":"Read","input":{"file_path":"/a1"}},{"type":"tool_use","callId":"a2","name":"Read","input":{"file_path":"/a2"}}],"reasoning":"Two files matter."}',NULL);
INSERT INTO "message_rows" VALUES(3,3,24,21,'tool',19,'{"role":"tool","callId":"a1","content":"[Old tool result content cleared]","isError":false}',NULL);
INSERT INTO "message_rows" VALUES(3,4,24,21,'tool',19,'{"role":"tool","callId":"a2","content":"[Old tool result content cleared]","isError":false}',NULL);
INSERT INTO "message_rows" VALUES(3,5,24,11,'assistant',4,'{"role":"assistant","blocks":[{"type":"text","text":"It rounds twice."}]}',NULL);
INSERT INTO "message_rows" VALUES(3,6,24,16,'user',6,'{"role":"user","content":"Only fix the rounding."}',NULL);
INSERT INTO "message_rows" VALUES(3,7,24,19,'assistant',50,'{"role":"assistant","blocks":[{"type":"tool_use","callId":"b1","name":"Read","input":{"file_path":"/b1"}},{"type":"tool_use","callId":"b2","name":"Read","input":{"file_path":"/b2"}}]}',NULL);
INSERT INTO "message_rows" VALUES(3,8,24,18,'tool',13,'{"role":"tool","callId":"b1","content":"text of b1","isError":false}',NULL);
INSERT INTO "message_rows" VALUES(3,9,24,20,'tool',13,'{"role":"tool","callId":"b2","content":"text of b2","isError":false}',NULL);
INSERT INTO "message_rows" VALUES(3,10,24,22,'assistant',25,'{"role":"assistant","blocks":[{"type":"tool_use","callId":"c1","name":"Read","input":{"file_path":"/c1"}}]}',NULL);
INSERT INTO "message_rows" VALUES(3,11,24,23,'tool',13,'{"role":"tool","callId":"c1","content":"text of c1","isError":false}',NULL);
INSERT INTO "message_rows" VALUES(3,0,2147483647,25,'user',9,'{"role":"user","content":"Summary:\nThe export rounds twice.","source":"summary"}',NULL);
INSERT INTO "message_rows" VALUES(3,1,2147483647,25,'assistant',25,'{"role":"assistant","blocks":[{"type":"tool_use","callId":"c1","name":"Read","input":{"file_path":"/c1"}}]}',NULL);
INSERT INTO "message_rows" VALUES(3,2,2147483647,25,'tool',13,'{"role":"tool","callId":"c1","content":"text of c1","isError":false}',NULL);
INSERT INTO "message_rows" VALUES(3,3,2147483647,26,'user',4,'{"role":"user","content":"[file]\n/b1\npass","source":"attachment"}',NULL);
INSERT INTO "message_rows" VALUES(3,4,2147483647,27,'assistant',2,'{"role":"assistant","blocks":[{"type":"text","text":"Fixed."}]}',NULL);
INSERT INTO "message_rows" VALUES(3,5,2147483647,28,'user',4,'{"role":"user","content":"Try another way."}',NULL);
INSERT INTO "message_rows" VALUES(3,6,2147483647,29,'assistant',2,'{"role":"assistant","blocks":[{"type":"text","text":"Tried."}]}',NULL);
INSERT INTO "message_rows" VALUES(8,0,4,1,'user',2,'{"role":"user","content":"Mend it."}',NULL);
INSERT INTO "message_rows" VALUES(8,1,4,2,'assistant',28,'{"role":"assistant","blocks":[{"type":"tool_use","callId":"c1","name":"Read","input":{"file_path":"/shop/cart.py"}}]}',NULL);
INSERT INTO "message_rows" VALUES(8,2,4,3,'tool',310,'{"role":"tool","callId":"c1"',X'58D79F2E27FAC39C14FFFBAE7B76D6F2');
INSERT INTO "message_rows" VALUES(8,0,9,5,'user',53,'{"role":"user","content":"Summary:\nwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordword","source":"summary"}',NULL);
INSERT INTO "message_rows" VALUES(8,1,9,6,'user',10,'{"role":"user","content":"The second task of claude-code-whole."}',NULL);
INSERT INTO "message_rows" VALUES(8,2,9,7,'assistant',28,'{"role":"assistant","blocks":[{"type":"tool_use","callId":"c6","name":"Read","input":{"file_path":"/shop/cart.py"}}]}',NULL);
INSERT INTO "message_rows" VALUES(8,3,9,8,'tool',310,'{"role":"tool","callId":"c6"',X'58D79F2E27FAC39C14FFFBAE7B76D6F2');
INSERT INTO "message_rows" VALUES(8,0,2147483647,10,'user',53,'{"role":"user","content":"Summary:\nwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordword","source":"summary"}',NULL);
INSERT INTO "message_rows" VALUES(9,0,13,4,'user',5,'{"role":"user","content":"Count the apples."}',NULL);
INSERT INTO "message_rows" VALUES(9,2,13,5,'assistant',2,'{"role":"assistant","blocks":[{"type":"text","text":"Three."}]}',NULL);
INSERT INTO "message_rows" VALUES(9,4,13,10,'user',4,'{"role":"user","content":"Count the pears."}',NULL);
INSERT INTO "message_rows" VALUES(9,6,13,11,'assistant',2,'{"role":"assistant","blocks":[{"type":"text","text":"Five."}]}',NULL);
INSERT INTO "message_rows" VALUES(9,0,2147483647,13,'user',4,'{"role":"user","content":"Count the pears."}',NULL);
INSERT INTO "message_rows" VALUES(9,2,2147483647,13,'user',0,'{"role":"user","content":"","source":"summary","encrypted":true}',NULL);
INSERT INTO "message_rows" VALUES(9,4,2147483647,17,'user',4,'{"role":"user","content":"Count the plums."}',NULL);
INSERT INTO "message_rows" VALUES(9,6,2147483647,18,'assistant',2,'{"role":"assistant","blocks":[{"type":"text","text":"None."}]}',NULL);
INSERT INTO "message_rows" VALUES(13,0,2147483647,1,'user',4,'{"role":"user","content":"Count the pears."}',NULL);
INSERT INTO "message_rows" VALUES(13,2,2147483647,1,'user',0,'{"role":"user","content":"","source":"summary","encrypted":true}',NULL);
INSERT INTO "message_rows" VALUES(13,4,2147483647,4,'user',4,'{"role":"user","content":"Count the figs."}',NULL);
INSERT INTO "message_rows" VALUES(13,6,2147483647,5,'assistant',1,'{"role":"assistant","blocks":[{"type":"text","text":"Two."}]}',NULL);
INSERT INTO "message_rows" VALUES(14,0,2147483647,1,'user',4,'{"role":"user","content":"Count the pears."}',NULL);
INSERT INTO "message_rows" VALUES(14,2,2147483647,1,'user',0,'{"role":"user","content":"","source":"summary","encrypted":true}',NULL);
INSERT INTO "message_rows" VALUES(14,4,2147483647,4,'user',4,'{"role":"user","content":"Count the figs."}',NULL);
INSERT INTO "message_rows" VALUES(14,6,2147483647,5,'assistant',1,'{"role":"assistant","blocks":[{"type":"text","text":"Two."}]}',NULL);
INSERT INTO "message_rows" VALUES(19,6,9,8,'assistant',0,'{"role":"assistant","blocks":[],"reasoning":"Read it first."}',NULL);
INSERT INTO "message_rows" VALUES(19,7,11,9,'tool',12,'{"role":"tool","callId":"a","content":"aborted","isError":true,"source":"system"}',NULL);
INSERT INTO "message_rows" VALUES(19,11,15,13,'tool',12,'{"role":"tool","callId":"b","content":"aborted","isError":true,"source":"system"}',NULL);
INSERT INTO "message_rows" VALUES(19,0,20,3,'user',3,'{"role":"user","content":"Be brief.","source":"system"}',NULL);
INSERT INTO "message_rows" VALUES(19,2,20,4,'user',14,'{"role":"user","content":"<environment_context>/work/shop</environment_context>","source":"system"}',NULL);
INSERT INTO "message_rows" VALUES(19,4,20,6,'user',18,'{"role":"user","content":[{"type":"text","text":"Fix the totals. Never touch the ledger."},{"type":"image","mediaType":"image/png"}]}',NULL);
INSERT INTO "message_rows" VALUES(19,6,20,9,'assistant',26,'{"role":"assistant","blocks":[{"type":"tool_use","callId":"a","name":"exec_command","input":{"cmd":"cat totals.py"}}],"reasoning":"Read it first."}',NULL);
INSERT INTO "message_rows" VALUES(19,8,20,11,'tool',13,'{"role":"tool","callId":"a","content":"total = 0","isError":false}',NULL);
INSERT INTO "message_rows" VALUES(19,10,20,13,'assistant',24,'{"role":"assistant","blocks":[{"type":"tool_use","callId":"b","name":"exec_command","input":{"cmd":"pytest"}}]}',NULL);
INSERT INTO "message_rows" VALUES(19,12,20,15,'tool',18,'{"role":"tool","callId":"b","content":"Exit code: 1\nOutput:\n1 failed","isError":true}',NULL);
INSERT INTO "message_rows" VALUES(19,2,33,20,'user',20,'{"role":"user","content":"Another language model began this task, and left these notes.\nTotals are read.","source":"summary"}',NULL);
INSERT INTO "message_rows" VALUES(19,4,33,24,'assistant',2,'{"role":"assistant","blocks":[{"type":"text","text":"Fixed."}]}',NULL);
INSERT INTO "message_rows" VALUES(19,6,33,29,'user',3,'{"role":"user","content":"Now the tax."}',NULL);
INSERT INTO "message_rows" VALUES(19,8,50,40,'user',4,'{"role":"user","content":"<turn_aborted>","source":"system"}',NULL);
INSERT INTO "message_rows" VALUES(19,10,50,46,'user',4,'{"role":"user","content":"Drop the tax."}',NULL);
INSERT INTO "message_rows" VALUES(19,12,50,47,'assistant',2,'{"role":"assistant","blocks":[{"type":"text","text":"Dropped."}]}',NULL);
INSERT INTO "message_rows" VALUES(19,0,2147483647,20,'user',10,'{"role":"user","content":"Fix the totals. Never touch the ledger."}',NULL);
INSERT INTO "message_rows" VALUES(19,2,2147483647,33,'user',0,'{"role":"user","content":"","source":"summary","encrypted":true}',NULL);
INSERT INTO "message_rows" VALUES(19,4,2147483647,37,'user',3,'{"role":"user","content":"Try again."}',NULL);
INSERT INTO "message_rows" VALUES(19,6,2147483647,38,'assistant',23,'{"role":"assistant","blocks":[{"type":"tool_use","callId":"c","name":"exec_command","input":{"cmd":"ls"}}]}',NULL);
INSERT INTO "message_rows" VALUES(19,7,2147483647,38,'tool',12,'{"role":"tool","callId":"c","content":"aborted","isError":true,"source":"system"}',NULL);
INSERT INTO "message_rows" VALUES(19,8,2147483647,52,'user',2,'{"role":"user","content":"Wait."}',NULL);
INSERT INTO "message_rows" VALUES(19,10,2147483647,56,'user',2,'{"role":"user","content":"Sum up."}',NULL);
INSERT INTO "message_rows" VALUES(19,12,2147483647,57,'assistant',3,'{"role":"assistant","blocks":[{"type":"text","text":"All done."}]}',NULL);
INSERT INTO "message_rows" VALUES(19,14,2147483647,59,'user',2,'{"role":"user","content":"Thanks."}',NULL);
INSERT INTO "message_rows" VALUES(19,16,2147483647,60,'user',1,'{"role":"user","content":"Bye."}',NULL);
INSERT INTO "message_rows" VALUES(19,18,2147483647,61,'assistant',1,'{"role":"assistant","blocks":[{"type":"text","text":"Bye."}]}',NULL);
INSERT INTO "message_rows" VALUES(20,3,7,5,'tool',12,'{"role":"tool","callId":"c4","content":"aborted","isError":true,"source":"system"}',NULL);
INSERT INTO "message_rows" VALUES(20,0,9,4,'user',2,'{"role":"user","content":"Mend it."}',NULL);
INSERT INTO "message_rows" VALUES(20,2,9,5,'assistant',27,'{"role":"assistant","blocks":[{"type":"tool_use","callId":"c4","name":"exec_command","input":{"cmd":"cat /shop/cart.py"}}]}',NULL);
INSERT INTO "message_rows" VALUES(20,4,9,7,'tool',110,'{"role":"tool","callId":"c4","content":"linelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelineline","isError":false}',NULL);
INSERT INTO "message_rows" VALUES(20,5,15,13,'tool',12,'{"role":"tool","callId":"c12","content":"aborted","isError":true,"source":"system"}',NULL);
INSERT INTO "message_rows" VALUES(20,2,17,12,'user',8,'{"role":"user","content":"The second task of codex-whole."}',NULL);
INSERT INTO "message_rows" VALUES(20,4,17,13,'assistant',27,'{"role":"assistant","blocks":[{"type":"tool_use","callId":"c12","name":"exec_command","input":{"cmd":"cat /shop/cart.py"}}]}',NULL);
INSERT INTO "message_rows" VALUES(20,6,17,15,'tool',110,'{"role":"tool","callId":"c12","content":"linelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelineline","isError":false}',NULL);
INSERT INTO "message_rows" VALUES(20,0,2147483647,9,'user',66,'{"role":"user","content":"Another language model began this task, and left these notes.\nwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordword","source":"summary"}',NULL);
INSERT INTO "message_rows" VALUES(21,0,2147483647,2,'user',4,'{"role":"user","content":"find the leak"}',NULL);
INSERT INTO "message_rows" VALUES(21,4294967296,2147483647,2,'assistant',24,'{"role":"assistant","blocks":[{"type":"tool_use","callId":"a","name":"read_file","input":{"path":"a.py"}}]}',NULL);
INSERT INTO "message_rows" VALUES(21,12884901888,2147483647,5,'tool',160,'{"role":"tool","callId":"a","content":"long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output ","isError":false}',NULL);
INSERT INTO "message_rows" VALUES(21,12884901889,2147483647,5,'assistant',1,'{"role":"assistant","blocks":[{"type":"text","text":"done"}]}',NULL);
INSERT INTO "message_rows" VALUES(26,4294967296,7,3,'assistant',26,'{"role":"assistant","blocks":[{"type":"tool_use","callId":"call_0","name":"read_file","input":{"path":"/shop/cart.py"}}]}',NULL);
INSERT INTO "message_rows" VALUES(26,17179869184,7,6,'tool',310,'{"role":"tool","callId":"call_0"',X'58D79F2E27FAC39C14FFFBAE7B76D6F2');
INSERT INTO "message_rows" VALUES(26,17179869185,7,6,'assistant',2,'{"role":"assistant","blocks":[{"type":"text","text":"Read."}]}',NULL);
INSERT INTO "message_rows" VALUES(26,0,7,3,'user',2,'{"role":"user","content":"Mend it."}',NULL);
INSERT INTO "message_rows" VALUES(26,0,18,7,'user',79,'{"role":"user","content":"The previous conversation history has been compressed into the summary below. Recent messages are kept verbatim.\n\nwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordword"}',NULL);
INSERT INTO "message_rows" VALUES(26,1,18,9,'assistant',2,'{"role":"assistant","blocks":[{"type":"text","text":"Done."}]}',NULL);
INSERT INTO "message_rows" VALUES(26,42949672960,18,14,'user',8,'{"role":"user","content":"The second task of kiso-whole."}',NULL);
INSERT INTO "message_rows" VALUES(26,51539607552,18,14,'assistant',26,'{"role":"assistant","blocks":[{"type":"tool_use","callId":"call_0","name":"read_file","input":{"path":"/shop/cart.py"}}]}',NULL);
INSERT INTO "message_rows" VALUES(26,64424509440,18,17,'tool',310,'{"role":"tool","callId":"call_0"',X'58D79F2E27FAC39C14FFFBAE7B76D6F2');
INSERT INTO "message_rows" VALUES(26,64424509441,18,17,'assistant',2,'{"role":"assistant","blocks":[{"type":"text","text":"Read."}]}',NULL);
INSERT INTO "message_rows" VALUES(27,17179869184,13,8,'tool',95,'{"role":"tool","callId":"a","content":"def build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\n","isError":false}',NULL);
INSERT INTO "message_rows" VALUES(27,4294967296,19,3,'assistant',24,'{"role":"assistant","blocks":[{"type":"tool_use","callId":"a","name":"read_file","input":{"path":"a.py"}}]}',NULL);
INSERT INTO "message_rows" VALUES(27,17179869185,19,8,'assistant',2,'{"role":"assistant","blocks":[{"type":"text","text":"fixed"}]}',NULL);
INSERT INTO "message_rows" VALUES(27,38654705664,19,12,'user',9,'{"role":"user","content":"now the tests 🙂 100% ''quoted'' \\ \u0000 \ud83d"}',NULL);
INSERT INTO "message_rows" VALUES(27,17179869184,19,13,'tool',21,'{"role":"tool","callId":"a","content":"[old tool output cleared: read_file a.py]","isError":false}',NULL);
INSERT INTO "message_rows" VALUES(27,0,19,3,'user',4,'{"role":"user","content":"fix the build"}',NULL);
INSERT INTO "message_rows" VALUES(27,47244640256,2147483647,12,'assistant',24,'{"role":"assistant","blocks":[{"type":"tool_use","callId":"b","name":"shell","input":{"path":"a.py"}}]}',NULL);
INSERT INTO "message_rows" VALUES(27,60129542144,2147483647,17,'tool',12,'{"role":"tool","callId":"b","content":"3 passed","isError":false}',NULL);
INSERT INTO "message_rows" VALUES(27,60129542145,2147483647,17,'assistant',3,'{"role":"assistant","blocks":[{"type":"text","text":"they pass"}]}',NULL);
INSERT INTO "message_rows" VALUES(27,0,2147483647,19,'user',34,'{"role":"user","content":"The previous conversation history has been compressed into the summary below. Recent messages are kept verbatim.\n\nThe build is fixed."}',NULL);
INSERT INTO "message_rows" VALUES(27,1,2147483647,19,'user',9,'{"role":"user","content":"now the tests 🙂 100% ''quoted'' \\ \u0000 \ud83d"}',NULL);
INSERT INTO "message_rows" VALUES(27,77309411328,2147483647,22,'user',4,'{"role":"user","content":"try another way"}',NULL);
INSERT INTO "message_rows" VALUES(27,90194313216,2147483647,22,'assistant',1,'{"role":"assistant","blocks":[{"type":"text","text":"done"}]}',NULL);
INSERT INTO "message_rows" VALUES(28,17179869184,13,8,'tool',95,'{"role":"tool","callId":"a","content":"def build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\n","isError":false}',NULL);
INSERT INTO "message_rows" VALUES(28,4294967296,19,3,'assistant',24,'{"role":"assistant","blocks":[{"type":"tool_use","callId":"a","name":"read_file","input":{"path":"a.py"}}]}',NULL);
INSERT INTO "message_rows" VALUES(28,17179869185,19,8,'assistant',2,'{"role":"assistant","blocks":[{"type":"text","text":"fixed"}]}',NULL);
INSERT INTO "message_rows" VALUES(28,38654705664,19,12,'user',9,'{"role":"user","content":"now the tests 🙂 100% ''quoted'' \\ \u0000 \ud83d"}',NULL);
INSERT INTO "message_rows" VALUES(28,17179869184,19,13,'tool',21,'{"role":"tool","callId":"a","content":"[old tool output cleared: read_file a.py]","isError":false}',NULL);
INSERT INTO "message_rows" VALUES(28,0,19,3,'user',4,'{"role":"user","content":"fix the build"}',NULL);
INSERT INTO "message_rows" VALUES(28,47244640256,2147483647,12,'assistant',24,'{"role":"assistant","blocks":[{"type":"tool_use","callId":"b","name":"shell","input":{"path":"a.py"}}]}',NULL);
INSERT INTO "message_rows" VALUES(28,60129542144,2147483647,17,'tool',12,'{"role":"tool","callId":"b","content":"3 passed","isError":false}',NULL);
INSERT INTO "message_rows" VALUES(28,60129542145,2147483647,17,'assistant',3,'{"role":"assistant","blocks":[{"type":"text","text":"they pass"}]}',NULL);
INSERT INTO "message_rows" VALUES(28,0,2147483647,19,'user',34,'{"role":"user","content":"The previous conversation history has been compressed into the summary below. Recent messages are kept verbatim.\n\nThe build is fixed."}',NULL);
INSERT INTO "message_rows" VALUES(28,1,2147483647,19,'user',9,'{"role":"user","content":"now the tests 🙂 100% ''quoted'' \\ \u0000 \ud83d"}',NULL);
INSERT INTO "message_rows" VALUES(28,77309411328,2147483647,23,'user',4,'{"role":"user","content":"read it again"}',NULL);
INSERT INTO "message_rows" VALUES(28,90194313216,2147483647,23,'assistant',24,'{"role":"assistant","blocks":[{"type":"tool_use","callId":"a","name":"read_file","input":{"path":"a.py"}}]}',NULL);
INSERT INTO "message_rows" VALUES(28,103079215104,2147483647,25,'tool',95,'{"role":"tool","callId":"a","content":"def build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\n","isError":false}',NULL);
INSERT INTO "message_rows" VALUES(29,12884901888,8,5,'tool',160,'{"role":"tool","callId":"a","content":"long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output ","isError":false}',NULL);
INSERT INTO "message_rows" VALUES(29,4294967296,9,2,'assistant',24,'{"role":"assistant","blocks":[{"type":"tool_use","callId":"a","name":"read_file","input":{"path":"a.py"}}]}',NULL);
INSERT INTO "message_rows" VALUES(29,12884901889,9,5,'assistant',1,'{"role":"assistant","blocks":[{"type":"text","text":"done"}]}',NULL);
INSERT INTO "message_rows" VALUES(29,25769803776,9,7,'user',4,'{"role":"user","content":"now the tests"}',NULL);
INSERT INTO "message_rows" VALUES(29,12884901888,9,8,'tool',21,'{"role":"tool","callId":"a","content":"[old tool output cleared: read_file a.py]","isError":false}',NULL);
INSERT INTO "message_rows" VALUES(29,0,9,2,'user',5,'{"role":"user","content":"rename the module"}',NULL);
INSERT INTO "message_rows" VALUES(29,0,2147483647,9,'user',34,'{"role":"user","content":"The previous conversation history has been compressed into the summary below. Recent messages are kept verbatim.\n\nThe build is fixed."}',NULL);
INSERT INTO "message_rows" VALUES(29,1,2147483647,9,'user',4,'{"role":"user","content":"now the tests"}',NULL);
INSERT INTO "message_rows" VALUES(29,38654705664,2147483647,11,'assistant',3,'{"role":"assistant","blocks":[{"type":"text","text":"they pass"}]}',NULL);
INSERT INTO "message_rows" VALUES(38,2,6,5,'tool',15,'{"role":"tool","callId":"a1","content":"No result provided","isError":true,"source":"system"}',NULL);
INSERT INTO "message_rows" VALUES(38,3,6,5,'tool',15,'{"role":"tool","callId":"a2","content":"No result provided","isError":true,"source":"system"}',NULL);
INSERT INTO "message_rows" VALUES(38,3,7,6,'tool',15,'{"role":"tool","callId":"a1","content":"No result provided","isError":true,"source":"system"}',NULL);
INSERT INTO "message_rows" VALUES(38,7,12,10,'user',4,'{"role":"user","content":"Rewrite it all."}',NULL);
INSERT INTO "message_rows" VALUES(38,12,17,16,'tool',15,'{"role":"tool","callId":"c1","content":"No result provided","isError":true,"source":"system"}',NULL);
INSERT INTO "message_rows" VALUES(38,10,18,16,'assistant',3,'{"role":"assistant","blocks":[{"type":"text","text":"The fix is"}]}',NULL);
INSERT INTO "message_rows" VALUES(38,3,20,7,'tool',13,'{"role":"tool","callId":"a1","content":[{"type":"text","text":"text of a1"}],"isError":false}',NULL);
INSERT INTO "message_rows" VALUES(38,0,23,4,'user',10,'{"role":"user","content":"Mend the export. Never edit the ledger."}',NULL);
INSERT INTO "message_rows" VALUES(38,1,23,5,'assistant',48,'{"role":"assistant","blocks":[{"type":"tool_use","callId":"a1","name":"read","input":{"path":"a1"}},{"type":"tool_use","callId":"a2","name":"read","input":{"path":"a2"}}],"reasoning":"Two files matter."}',NULL);
INSERT INTO "message_rows" VALUES(38,2,23,6,'tool',13,'{"role":"tool","callId":"a2","content":[{"type":"text","text":"text of a2"}],"isError":false}',NULL);
INSERT INTO "message_rows" VALUES(38,3,23,20,'tool',12,'{"role":"tool","callId":"a1","content":"[pruned]","isError":false}',NULL);
INSERT INTO "message_rows" VALUES(38,6,23,8,'assistant',4,'{"role":"assistant","blocks":[{"type":"text","text":"It rounds twice."}]}',NULL);
INSERT INTO "message_rows" VALUES(38,7,23,12,'user',31,'{"role":"user","content":"The following is a summary of a branch that this conversation came back from:\n\n<summary>\nA rewrite was given up.</summary>","source":"summary"}',NULL);
INSERT INTO "message_rows" VALUES(38,8,23,13,'user',14,'{"role":"user","content":[{"type":"text","text":"Only fix the rounding."},{"type":"image","mediaType":"image/png"}]}',NULL);
INSERT INTO "message_rows" VALUES(38,10,23,19,'assistant',3,'{"role":"assistant","blocks":[{"type":"text","text":"The fix is"}]}',NULL);
INSERT INTO "message_rows" VALUES(38,11,23,16,'assistant',48,'{"role":"assistant","blocks":[{"type":"tool_use","callId":"c1","name":"read","input":{"path":"c1"}},{"type":"tool_use","callId":"c2","name":"read","input":{"path":"c2"}}]}',NULL);
INSERT INTO "message_rows" VALUES(38,12,23,17,'tool',13,'{"role":"tool","callId":"c1","content":[{"type":"text","text":"text of c1"}],"isError":false}',NULL);
INSERT INTO "message_rows" VALUES(38,13,23,16,'tool',15,'{"role":"tool","callId":"c2","content":"No result provided","isError":true,"source":"system"}',NULL);
INSERT INTO "message_rows" VALUES(38,15,23,18,'user',7,'{"role":"user","content":"The tests are slow today.","source":"system"}',NULL);
INSERT INTO "message_rows" VALUES(38,16,23,19,'assistant',2,'{"role":"assistant","blocks":[{"type":"text","text":"Fixed."}]}',NULL);
INSERT INTO "message_rows" VALUES(38,17,23,21,'user',15,'{"role":"user","content":"Ran `make test`\n```\n1 failed\n```\n\nCommand exited with code 2","source":"system"}',NULL);
INSERT INTO "message_rows" VALUES(38,11,26,25,'user',5,'{"role":"user","content":"Delete the tests."}',NULL);
INSERT INTO "message_rows" VALUES(38,14,29,28,'tool',15,'{"role":"tool","callId":"d1","content":"No result provided","isError":true,"source":"system"}',NULL);
INSERT INTO "message_rows" VALUES(38,0,32,23,'user',33,'{"role":"user","content":"The conversation history before this point was compacted into the following summary:\n\n<summary>\nThe export rounded twice.\n</summary>","source":"summary"}',NULL);
INSERT INTO "message_rows" VALUES(38,1,32,23,'user',14,'{"role":"user","content":[{"type":"text","text":"Only fix the rounding."},{"type":"image","mediaType":"image/png"}]}',NULL);
INSERT INTO "message_rows" VALUES(38,3,32,23,'assistant',3,'{"role":"assistant","blocks":[{"type":"text","text":"The fix is"}]}',NULL);
INSERT INTO "message_rows" VALUES(38,4,32,23,'assistant',48,'{"role":"assistant","blocks":[{"type":"tool_use","callId":"c1","name":"read","input":{"path":"c1"}},{"type":"tool_use","callId":"c2","name":"read","input":{"path":"c2"}}]}',NULL);
INSERT INTO "message_rows" VALUES(38,5,32,23,'tool',13,'{"role":"tool","callId":"c1","content":[{"type":"text","text":"text of c1"}],"isError":false}',NULL);
INSERT INTO "message_rows" VALUES(38,6,32,23,'tool',15,'{"role":"tool","callId":"c2","content":"No result provided","isError":true,"source":"system"}',NULL);
INSERT INTO "message_rows" VALUES(38,8,32,23,'user',7,'{"role":"user","content":"The tests are slow today.","source":"system"}',NULL);
INSERT INTO "message_rows" VALUES(38,9,32,23,'assistant',2,'{"role":"assistant","blocks":[{"type":"text","text":"Fixed."}]}',NULL);
INSERT INTO "message_rows" VALUES(38,10,32,23,'user',15,'{"role":"user","content":"Ran `make test`\n```\n1 failed\n```\n\nCommand exited with code 2","source":"system"}',NULL);
INSERT INTO "message_rows" VALUES(38,12,32,27,'user',6,'{"role":"user","content":"Mend the failing test."}',NULL);
INSERT INTO "message_rows" VALUES(38,13,32,28,'assistant',24,'{"role":"assistant","blocks":[{"type":"tool_use","callId":"d1","name":"read","input":{"path":"d1"}}]}',NULL);
INSERT INTO "message_rows" VALUES(38,14,32,29,'tool',13,'{"role":"tool","callId":"d1","content":[{"type":"text","text":"text of d1"}],"isError":false}',NULL);
INSERT INTO "message_rows" VALUES(38,16,32,30,'assistant',3,'{"role":"assistant","blocks":[{"type":"text","text":"It passes."}]}',NULL);
INSERT INTO "message_rows" VALUES(38,0,35,32,'user',36,'{"role":"user","content":"The conversation history before this point was compacted into the following summary:\n\n<summary>\nThe export and its test are mended.\n</summary>","source":"summary"}',NULL);
INSERT INTO "message_rows" VALUES(38,2,35,32,'user',6,'{"role":"user","content":"Mend the failing test."}',NULL);
INSERT INTO "message_rows" VALUES(38,3,35,32,'assistant',24,'{"role":"assistant","blocks":[{"type":"tool_use","callId":"d1","name":"read","input":{"path":"d1"}}]}',NULL);
INSERT INTO "message_rows" VALUES(38,4,35,32,'tool',13,'{"role":"tool","callId":"d1","content":[{"type":"text","text":"text of d1"}],"isError":false}',NULL);
INSERT INTO "message_rows" VALUES(38,6,35,32,'assistant',3,'{"role":"assistant","blocks":[{"type":"text","text":"It passes."}]}',NULL);
INSERT INTO "message_rows" VALUES(38,7,35,33,'user',5,'{"role":"user","content":"Write the changelog."}',NULL);
INSERT INTO "message_rows" VALUES(38,8,35,34,'assistant',2,'{"role":"assistant","blocks":[{"type":"text","text":"Written."}]}',NULL);
INSERT INTO "message_rows" VALUES(38,9,37,36,'tool',15,'{"role":"tool","callId":"e1","content":"No result provided","isError":true,"source":"system"}',NULL);
INSERT INTO "message_rows" VALUES(38,0,2147483647,35,'user',10,'{"role":"user","content":"Mend the export. Never edit the ledger."}',NULL);
INSERT INTO "message_rows" VALUES(38,1,2147483647,35,'assistant',48,'{"role":"assistant","blocks":[{"type":"tool_use","callId":"a1","name":"read","input":{"path":"a1"}},{"type":"tool_use","callId":"a2","name":"read","input":{"path":"a2"}}],"reasoning":"Two files matter."}',NULL);
INSERT INTO "message_rows" VALUES(38,2,2147483647,35,'tool',13,'{"role":"tool","callId":"a2","content":[{"type":"text","text":"text of a2"}],"isError":false}',NULL);
INSERT INTO "message_rows" VALUES(38,3,2147483647,35,'tool',13,'{"role":"tool","callId":"a1","content":[{"type":"text","text":"text of a1"}],"isError":false}',NULL);
INSERT INTO "message_rows" VALUES(38,6,2147483647,35,'assistant',4,'{"role":"assistant","blocks":[{"type":"text","text":"It rounds twice."}]}',NULL);
INSERT INTO "message_rows" VALUES(38,7,2147483647,35,'user',8,'{"role":"user","content":"Explain the rounding instead."}',NULL);
INSERT INTO "message_rows" VALUES(38,8,2147483647,36,'assistant',24,'{"role":"assistant","blocks":[{"type":"tool_use","callId":"e1","name":"read","input":{"path":"e1"}}]}',NULL);
INSERT INTO "message_rows" VALUES(38,9,2147483647,37,'tool',13,'{"role":"tool","callId":"e1","content":[{"type":"text","text":"text of e1"}],"isError":false}',NULL);
INSERT INTO "message_rows" VALUES(38,11,2147483647,38,'assistant',11,'{"role":"assistant","blocks":[{"type":"text","text":"Each line is rounded, and then the total."}]}',NULL);
INSERT INTO "message_rows" VALUES(38,12,2147483647,39,'user',3,'{"role":"user","content":"Thank you."}',NULL);
INSERT INTO "message_rows" VALUES(38,13,2147483647,40,'assistant',4,'{"role":"assistant","blocks":[{"type":"text","text":"You are welcome."}]}',NULL);
INSERT INTO "message_rows" VALUES(39,2,4,3,'tool',15,'{"role":"tool","callId":"c2","content":"No result provided","isError":true,"source":"system"}',NULL);
INSERT INTO "message_rows" VALUES(39,0,5,2,'user',2,'{"role":"user","content":"Mend it."}',NULL);
INSERT INTO "message_rows" VALUES(39,1,5,3,'assistant',26,'{"role":"assistant","blocks":[{"type":"tool_use","callId":"c2","name":"read","input":{"path":"/shop/cart.py"}}]}',NULL);
INSERT INTO "message_rows" VALUES(39,2,5,4,'tool',310,'{"role":"tool","callId":"c2"',X'BF7A3219E26E8A229BC944E7DD40CD73');
INSERT INTO "message_rows" VALUES(39,3,8,7,'tool',15,'{"role":"tool","callId":"c6","content":"No result provided","isError":true,"source":"system"}',NULL);
INSERT INTO "message_rows" VALUES(39,1,9,6,'user',7,'{"role":"user","content":"The second task of pi-whole."}',NULL);
INSERT INTO "message_rows" VALUES(39,2,9,7,'assistant',26,'{"role":"assistant","blocks":[{"type":"tool_use","callId":"c6","name":"read","input":{"path":"/shop/cart.py"}}]}',NULL);
INSERT INTO "message_rows" VALUES(39,3,9,8,'tool',310,'{"role":"tool","callId":"c6"',X'BF7A3219E26E8A229BC944E7DD40CD73');
INSERT INTO "message_rows" VALUES(39,0,2147483647,5,'user',77,'{"role":"user","content":"The conversation history before this point was compacted into the following summary:\n\n<summary>\nwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordword\n</summary>","source":"summary"}',NULL);
INSERT INTO "message_rows" VALUES(40,0,4,1,'user',2,'{"role":"user","content":"********"}',NULL);
INSERT INTO "message_rows" VALUES(40,1,4,2,'assistant',28,'{"role":"assistant","blocks":[{"type":"tool_use","callId":"c1","name":"Read","input":{"file_path":"B50huDTcwHh*"}}]}',NULL);
INSERT INTO "message_rows" VALUES(40,2,4,3,'tool',110,'{"role":"tool","callId":"c1","content":"********…","isError":false}',NULL);
INSERT INTO "message_rows" VALUES(40,0,9,5,'user',53,'{"role":"user","content":"Summary:\n********************************************************************************************************************************************************************************************************","source":"summary"}',NULL);
INSERT INTO "message_rows" VALUES(40,1,9,6,'user',10,'{"role":"user","content":"***************************************"}',NULL);
INSERT INTO "message_rows" VALUES(40,2,9,7,'assistant',28,'{"role":"assistant","blocks":[{"type":"tool_use","callId":"c6","name":"Read","input":{"file_path":"B50huDTcwHh*"}}]}',NULL);
INSERT INTO "message_rows" VALUES(40,3,9,8,'tool',110,'{"role":"tool","callId":"c6","content":"********…","isError":false}',NULL);
INSERT INTO "message_rows" VALUES(40,0,2147483647,10,'user',53,'{"role":"user","content":"Summary:\n********************************************************************************************************************************************************************************************************","source":"summary"}',NULL);
INSERT INTO "message_rows" VALUES(41,3,7,5,'tool',12,'{"role":"tool","callId":"c4","content":"aborted","isError":true,"source":"system"}',NULL);
INSERT INTO "message_rows" VALUES(41,0,9,4,'user',2,'{"role":"user","content":"********"}',NULL);
INSERT INTO "message_rows" VALUES(41,2,9,5,'assistant',27,'{"role":"assistant","blocks":[{"type":"tool_use","callId":"c4","name":"exec_command","input":{"cmd":"cat B50huDTcwHh*"}}]}',NULL);
INSERT INTO "message_rows" VALUES(41,4,9,7,'tool',110,'{"role":"tool","callId":"c4","content":"********…","isError":false}',NULL);
INSERT INTO "message_rows" VALUES(41,5,15,13,'tool',12,'{"role":"tool","callId":"c12","content":"aborted","isError":true,"source":"system"}',NULL);
INSERT INTO "message_rows" VALUES(41,2,17,12,'user',9,'{"role":"user","content":"*********************************"}',NULL);
INSERT INTO "message_rows" VALUES(41,4,17,13,'assistant',27,'{"role":"assistant","blocks":[{"type":"tool_use","callId":"c12","name":"exec_command","input":{"cmd":"cat B50huDTcwHh*"}}]}',NULL);
INSERT INTO "message_rows" VALUES(41,6,17,15,'tool',110,'{"role":"tool","callId":"c12","content":"********…","isError":false}',NULL);
INSERT INTO "message_rows" VALUES(41,0,2147483647,9,'user',66,'{"role":"user","content":"Another language model***************************************\n********************************************************************************************************************************************************************************************************","source":"summary"}',NULL);
INSERT INTO "message_rows" VALUES(42,4294967296,7,3,'assistant',26,'{"role":"assistant","blocks":[{"type":"tool_use","callId":"call_0","name":"read_file","input":{"path":"B50huDTcwHh*"}}]}',NULL);
INSERT INTO "message_rows" VALUES(42,17179869184,7,6,'tool',110,'{"role":"tool","callId":"call_0","content":"********…","isError":false}',NULL);
INSERT INTO "message_rows" VALUES(42,17179869185,7,6,'assistant',2,'{"role":"assistant","blocks":[{"type":"text","text":"*****"}]}',NULL);
INSERT INTO "message_rows" VALUES(42,0,7,3,'user',2,'{"role":"user","content":"********"}',NULL);
INSERT INTO "message_rows" VALUES(42,0,18,7,'user',79,'{"role":"user","content":"The previous conversation history has been compressed into the summary below. Recent messages are kept verbatim.\n\n********************************************************************************************************************************************************************************************************"}',NULL);
INSERT INTO "message_rows" VALUES(42,1,18,9,'assistant',2,'{"role":"assistant","blocks":[{"type":"text","text":"*****"}]}',NULL);
INSERT INTO "message_rows" VALUES(42,42949672960,18,14,'user',8,'{"role":"user","content":"********************************"}',NULL);
INSERT INTO "message_rows" VALUES(42,51539607552,18,14,'assistant',26,'{"role":"assistant","blocks":[{"type":"tool_use","callId":"call_0","name":"read_file","input":{"path":"B50huDTcwHh*"}}]}',NULL);
INSERT INTO "message_rows" VALUES(42,64424509440,18,17,'tool',110,'{"role":"tool","callId":"call_0","content":"********…","isError":false}',NULL);
INSERT INTO "message_rows" VALUES(42,64424509441,18,17,'assistant',2,'{"role":"assistant","blocks":[{"type":"text","text":"*****"}]}',NULL);
INSERT INTO "message_rows" VALUES(44,2,4,3,'tool',15,'{"role":"tool","callId":"c2","content":"No result provided","isError":true,"source":"system"}',NULL);
INSERT INTO "message_rows" VALUES(44,0,5,2,'user',2,'{"role":"user","content":"********"}',NULL);
INSERT INTO "message_rows" VALUES(44,1,5,3,'assistant',26,'{"role":"assistant","blocks":[{"type":"tool_use","callId":"c2","name":"read","input":{"path":"B50huDTcwHh*"}}]}',NULL);
INSERT INTO "message_rows" VALUES(44,2,5,4,'tool',110,'{"role":"tool","callId":"c2","content":[{"type":"text","text":"********…"}],"isError":false}',NULL);
INSERT INTO "message_rows" VALUES(44,3,8,7,'tool',15,'{"role":"tool","callId":"c6","content":"No result provided","isError":true,"source":"system"}',NULL);
INSERT INTO "message_rows" VALUES(44,1,9,6,'user',8,'{"role":"user","content":"******************************"}',NULL);
INSERT INTO "message_rows" VALUES(44,2,9,7,'assistant',26,'{"role":"assistant","blocks":[{"type":"tool_use","callId":"c6","name":"read","input":{"path":"B50huDTcwHh*"}}]}',NULL);
INSERT INTO "message_rows" VALUES(44,3,9,8,'tool',110,'{"role":"tool","callId":"c6","content":[{"type":"text","text":"********…"}],"isError":false}',NULL);
INSERT INTO "message_rows" VALUES(44,0,2147483647,5,'user',77,'{"role":"user","content":"The conversation history before this point was compacted into the following summary:\n\n<summary>\n********************************************************************************************************************************************************************************************************\n</summary>","source":"summary"}',NULL);
INSERT INTO "message_rows" VALUES(6,0,4,1,'user',2,'{"role":"user","content":"********"}',NULL);
INSERT INTO "message_rows" VALUES(6,1,4,2,'assistant',28,'{"role":"assistant","blocks":[{"type":"tool_use","callId":"c1","name":"Read","input":{"file_path":"yWJEQPDGsSx*"}}]}',NULL);
INSERT INTO "message_rows" VALUES(6,2,4,3,'tool',110,'{"role":"tool","callId":"c1","content":"********…","isError":false}',NULL);
INSERT INTO "message_rows" VALUES(6,0,9,5,'user',53,'{"role":"user","content":"Summary:\n********************************************************************************************************************************************************************************************************","source":"summary"}',NULL);
INSERT INTO "message_rows" VALUES(6,1,9,6,'user',10,'{"role":"user","content":"**************************************"}',NULL);
INSERT INTO "message_rows" VALUES(6,2,9,7,'assistant',28,'{"role":"assistant","blocks":[{"type":"tool_use","callId":"c6","name":"Read","input":{"file_path":"yWJEQPDGsSx*"}}]}',NULL);
INSERT INTO "message_rows" VALUES(6,3,9,8,'tool',110,'{"role":"tool","callId":"c6","content":"********…","isError":false}',NULL);
INSERT INTO "message_rows" VALUES(6,0,2147483647,10,'user',53,'{"role":"user","content":"Summary:\n********************************************************************************************************************************************************************************************************","source":"summary"}',NULL);
INSERT INTO "message_rows" VALUES(7,0,4,1,'user',2,'{"role":"user","content":"********"}',NULL);
INSERT INTO "message_rows" VALUES(7,1,4,2,'assistant',28,'{"role":"assistant","blocks":[{"type":"tool_use","callId":"c1","name":"Read","input":{"file_path":"yWJEQPDGsSx*"}}]}',NULL);
INSERT INTO "message_rows" VALUES(7,2,4,3,'tool',110,'{"role":"tool","callId":"c1","content":"********…","isError":false}',NULL);
INSERT INTO "message_rows" VALUES(7,0,9,5,'user',53,'{"role":"user","content":"Summary:\n********************************************************************************************************************************************************************************************************","source":"summary"}',NULL);
INSERT INTO "message_rows" VALUES(15,3,7,5,'tool',12,'{"role":"tool","callId":"c4","content":"aborted","isError":true,"source":"system"}',NULL);
INSERT INTO "message_rows" VALUES(15,0,9,4,'user',2,'{"role":"user","content":"********"}',NULL);
INSERT INTO "message_rows" VALUES(15,2,9,5,'assistant',27,'{"role":"assistant","blocks":[{"type":"tool_use","callId":"c4","name":"exec_command","input":{"cmd":"cat yWJEQPDGsSx*"}}]}',NULL);
INSERT INTO "message_rows" VALUES(15,4,9,7,'tool',110,'{"role":"tool","callId":"c4","content":"********…","isError":false}',NULL);
INSERT INTO "message_rows" VALUES(15,5,15,13,'tool',12,'{"role":"tool","callId":"c12","content":"aborted","isError":true,"source":"system"}',NULL);
INSERT INTO "message_rows" VALUES(15,2,17,12,'user',8,'{"role":"user","content":"********************************"}',NULL);
INSERT INTO "message_rows" VALUES(15,4,17,13,'assistant',27,'{"role":"assistant","blocks":[{"type":"tool_use","callId":"c12","name":"exec_command","input":{"cmd":"cat yWJEQPDGsSx*"}}]}',NULL);
INSERT INTO "message_rows" VALUES(15,6,17,15,'tool',110,'{"role":"tool","callId":"c12","content":"********…","isError":false}',NULL);
INSERT INTO "message_rows" VALUES(15,0,2147483647,9,'user',66,'{"role":"user","content":"Another language model***************************************\n********************************************************************************************************************************************************************************************************","source":"summary"}',NULL);
INSERT INTO "message_rows" VALUES(16,0,13,4,'user',5,'{"role":"user","content":"*****************"}',NULL);
INSERT INTO "message_rows" VALUES(16,2,13,5,'assistant',2,'{"role":"assistant","blocks":[{"type":"text","text":"******"}]}',NULL);
INSERT INTO "message_rows" VALUES(16,4,13,10,'user',4,'{"role":"user","content":"****************"}',NULL);
INSERT INTO "message_rows" VALUES(16,6,13,11,'assistant',2,'{"role":"assistant","blocks":[{"type":"text","text":"*****"}]}',NULL);
INSERT INTO "message_rows" VALUES(16,0,2147483647,13,'user',4,'{"role":"user","content":"****************"}',NULL);
INSERT INTO "message_rows" VALUES(16,2,2147483647,13,'user',0,'{"role":"user","content":"","source":"summary","encrypted":true}',NULL);
INSERT INTO "message_rows" VALUES(16,4,2147483647,17,'user',4,'{"role":"user","content":"****************"}',NULL);
INSERT INTO "message_rows" VALUES(16,6,2147483647,18,'assistant',2,'{"role":"assistant","blocks":[{"type":"text","text":"*****"}]}',NULL);
INSERT INTO "message_rows" VALUES(17,0,2147483647,1,'user',4,'{"role":"user","content":"****************"}',NULL);
INSERT INTO "message_rows" VALUES(17,2,2147483647,1,'user',0,'{"role":"user","content":"","source":"summary","encrypted":true}',NULL);
INSERT INTO "message_rows" VALUES(17,4,2147483647,4,'user',4,'{"role":"user","content":"***************"}',NULL);
INSERT INTO "message_rows" VALUES(17,6,2147483647,5,'assistant',1,'{"role":"assistant","blocks":[{"type":"text","text":"****"}]}',NULL);
INSERT INTO "message_rows" VALUES(24,4294967296,7,3,'assistant',26,'{"role":"assistant","blocks":[{"type":"tool_use","callId":"call_0","name":"read_file","input":{"path":"yWJEQPDGsSx*"}}]}',NULL);
INSERT INTO "message_rows" VALUES(24,17179869184,7,6,'tool',110,'{"role":"tool","callId":"call_0","content":"********…","isError":false}',NULL);
INSERT INTO "message_rows" VALUES(24,17179869185,7,6,'assistant',2,'{"role":"assistant","blocks":[{"type":"text","text":"*****"}]}',NULL);
INSERT INTO "message_rows" VALUES(24,0,7,3,'user',2,'{"role":"user","content":"********"}',NULL);
INSERT INTO "message_rows" VALUES(24,0,18,7,'user',79,'{"role":"user","content":"The previous conversation history has been compressed into the summary below. Recent messages are kept verbatim.\n\n********************************************************************************************************************************************************************************************************"}',NULL);
INSERT INTO "message_rows" VALUES(24,1,18,9,'assistant',2,'{"role":"assistant","blocks":[{"type":"text","text":"*****"}]}',NULL);
INSERT INTO "message_rows" VALUES(24,42949672960,18,14,'user',8,'{"role":"user","content":"*******************************"}',NULL);
INSERT INTO "message_rows" VALUES(24,51539607552,18,14,'assistant',26,'{"role":"assistant","blocks":[{"type":"tool_use","callId":"call_0","name":"read_file","input":{"path":"yWJEQPDGsSx*"}}]}',NULL);
INSERT INTO "message_rows" VALUES(24,64424509440,18,17,'tool',110,'{"role":"tool","callId":"call_0","content":"********…","isError":false}',NULL);
INSERT INTO "message_rows" VALUES(24,64424509441,18,17,'assistant',2,'{"role":"assistant","blocks":[{"type":"text","text":"*****"}]}',NULL);
INSERT INTO "message_rows" VALUES(36,2,4,3,'tool',15,'{"role":"tool","callId":"c2","content":"No result provided","isError":true,"source":"system"}',NULL);
INSERT INTO "message_rows" VALUES(36,0,5,2,'user',2,'{"role":"user","content":"********"}',NULL);
INSERT INTO "message_rows" VALUES(36,1,5,3,'assistant',26,'{"role":"assistant","blocks":[{"type":"tool_use","callId":"c2","name":"read","input":{"path":"yWJEQPDGsSx*"}}]}',NULL);
INSERT INTO "message_rows" VALUES(36,2,5,4,'tool',110,'{"role":"tool","callId":"c2","content":[{"type":"text","text":"********…"}],"isError":false}',NULL);
INSERT INTO "message_rows" VALUES(36,3,8,7,'tool',15,'{"role":"tool","callId":"c6","content":"No result provided","isError":true,"source":"system"}',NULL);
INSERT INTO "message_rows" VALUES(36,1,9,6,'user',8,'{"role":"user","content":"*****************************"}',NULL);
INSERT INTO "message_rows" VALUES(36,2,9,7,'assistant',26,'{"role":"assistant","blocks":[{"type":"tool_use","callId":"c6","name":"read","input":{"path":"yWJEQPDGsSx*"}}]}',NULL);
INSERT INTO "message_rows" VALUES(36,3,9,8,'tool',110,'{"role":"tool","callId":"c6","content":[{"type":"text","text":"********…"}],"isError":false}',NULL);
INSERT INTO "message_rows" VALUES(36,0,2147483647,5,'user',77,'{"role":"user","content":"The conversation history before this point was compacted into the following summary:\n\n<summary>\n********************************************************************************************************************************************************************************************************\n</summary>","source":"summary"}',NULL);
INSERT INTO "message_rows" VALUES(37,2,4,3,'tool',15,'{"role":"tool","callId":"c2","content":"No result provided","isError":true,"source":"system"}',NULL);
INSERT INTO "message_rows" VALUES(37,0,5,2,'user',2,'{"role":"user","content":"********"}',NULL);
INSERT INTO "message_rows" VALUES(37,1,5,3,'assistant',26,'{"role":"assistant","blocks":[{"type":"tool_use","callId":"c2","name":"read","input":{"path":"yWJEQPDGsSx*"}}]}',NULL);
INSERT INTO "message_rows" VALUES(37,2,5,4,'tool',110,'{"role":"tool","callId":"c2","content":[{"type":"text","text":"********…"}],"isError":false}',NULL);
INSERT INTO "message_rows" VALUES(37,0,9,5,'user',77,'{"role":"user","content":"The conversation history before this point was compacted into the following summary:\n\n<summary>\n********************************************************************************************************************************************************************************************************\n</summary>","source":"summary"}',NULL);
INSERT INTO "message_rows" VALUES(7,1,9,6,'user',10,'{"role":"user","content":"The second task of claude-code-resumed."}',NULL);
INSERT INTO "message_rows" VALUES(7,2,9,7,'assistant',28,'{"role":"assistant","blocks":[{"type":"tool_use","callId":"c6","name":"Read","input":{"file_path":"/shop/cart.py"}}]}',NULL);
INSERT INTO "message_rows" VALUES(7,3,9,8,'tool',110,'{"role":"tool","callId":"c6","content":"linelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelineline","isError":false}',NULL);
INSERT INTO "message_rows" VALUES(7,0,2147483647,10,'user',53,'{"role":"user","content":"Summary:\nwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordword","source":"summary"}',NULL);
INSERT INTO "message_rows" VALUES(18,3,7,5,'tool',12,'{"role":"tool","callId":"c4","content":"aborted","isError":true,"source":"system"}',NULL);
INSERT INTO "message_rows" VALUES(18,0,9,4,'user',2,'{"role":"user","content":"********"}',NULL);
INSERT INTO "message_rows" VALUES(18,2,9,5,'assistant',27,'{"role":"assistant","blocks":[{"type":"tool_use","callId":"c4","name":"exec_command","input":{"cmd":"cat yWJEQPDGsSx*"}}]}',NULL);
INSERT INTO "message_rows" VALUES(18,4,9,7,'tool',110,'{"role":"tool","callId":"c4","content":"********…","isError":false}',NULL);
INSERT INTO "message_rows" VALUES(18,5,15,13,'tool',12,'{"role":"tool","callId":"c12","content":"aborted","isError":true,"source":"system"}',NULL);
INSERT INTO "message_rows" VALUES(18,0,17,9,'user',66,'{"role":"user","content":"Another language model***************************************\n********************************************************************************************************************************************************************************************************","source":"summary"}',NULL);
INSERT INTO "message_rows" VALUES(18,2,17,12,'user',9,'{"role":"user","content":"The second task of codex-resumed."}',NULL);
INSERT INTO "message_rows" VALUES(18,4,17,13,'assistant',27,'{"role":"assistant","blocks":[{"type":"tool_use","callId":"c12","name":"exec_command","input":{"cmd":"cat /shop/cart.py"}}]}',NULL);
INSERT INTO "message_rows" VALUES(18,6,17,15,'tool',110,'{"role":"tool","callId":"c12","content":"linelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelineline","isError":false}',NULL);
INSERT INTO "message_rows" VALUES(18,0,2147483647,17,'user',66,'{"role":"user","content":"Another language model began this task, and left these notes.\nwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordword","source":"summary"}',NULL);
INSERT INTO "message_rows" VALUES(25,4294967296,7,3,'assistant',26,'{"role":"assistant","blocks":[{"type":"tool_use","callId":"call_0","name":"read_file","input":{"path":"yWJEQPDGsSx*"}}]}',NULL);
INSERT INTO "message_rows" VALUES(25,17179869184,7,6,'tool',110,'{"role":"tool","callId":"call_0","content":"********…","isError":false}',NULL);
INSERT INTO "message_rows" VALUES(25,17179869185,7,6,'assistant',2,'{"role":"assistant","blocks":[{"type":"text","text":"*****"}]}',NULL);
INSERT INTO "message_rows" VALUES(25,0,7,3,'user',2,'{"role":"user","content":"********"}',NULL);
INSERT INTO "message_rows" VALUES(25,0,18,7,'user',79,'{"role":"user","content":"The previous conversation history has been compressed into the summary below. Recent messages are kept verbatim.\n\n********************************************************************************************************************************************************************************************************"}',NULL);
INSERT INTO "message_rows" VALUES(25,1,18,9,'assistant',2,'{"role":"assistant","blocks":[{"type":"text","text":"*****"}]}',NULL);
INSERT INTO "message_rows" VALUES(25,42949672960,18,14,'user',8,'{"role":"user","content":"The second task of kiso-resumed."}',NULL);
INSERT INTO "message_rows" VALUES(25,51539607552,18,14,'assistant',26,'{"role":"assistant","blocks":[{"type":"tool_use","callId":"call_0","name":"read_file","input":{"path":"/shop/cart.py"}}]}',NULL);
INSERT INTO "message_rows" VALUES(25,64424509440,18,17,'tool',110,'{"role":"tool","callId":"call_0","content":"linelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelineline","isError":false}',NULL);
INSERT INTO "message_rows" VALUES(25,64424509441,18,17,'assistant',2,'{"role":"assistant","blocks":[{"type":"text","text":"Read."}]}',NULL);
INSERT INTO "message_rows" VALUES(37,3,8,7,'tool',15,'{"role":"tool","callId":"c6","content":"No result provided","isError":true,"source":"system"}',NULL);
INSERT INTO "message_rows" VALUES(37,1,9,6,'user',8,'{"role":"user","content":"The second task of pi-resumed."}',NULL);
INSERT INTO "message_rows" VALUES(37,2,9,7,'assistant',26,'{"role":"assistant","blocks":[{"type":"tool_use","callId":"c6","name":"read","input":{"path":"/shop/cart.py"}}]}',NULL);
INSERT INTO "message_rows" VALUES(37,3,9,8,'tool',110,'{"role":"tool","callId":"c6","content":[{"type":"text","text":"linelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelineline"}],"isError":false}',NULL);
INSERT INTO "message_rows" VALUES(37,0,2147483647,9,'user',77,'{"role":"user","content":"The conversation history before this point was compacted into the following summary:\n\n<summary>\nwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordword\n</summary>","source":"summary"}',NULL);
CREATE TABLE model_prices (
	model TEXT NOT NULL, 
	source TEXT NOT NULL, 
	input DOUBLE, 
	output DOUBLE, 
	cache_read DOUBLE, 
	cache_write DOUBLE, 
	long_above BIGINT, 
	long_input DOUBLE, 
	long_output DOUBLE, 
	long_cache_read DOUBLE, 
	long_cache_write DOUBLE, 
	PRIMARY KEY (model)
);
INSERT INTO "model_prices" VALUES('gpt-5','list',1.25,10.0,0.125,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "model_prices" VALUES('gpt-5-mini','list',0.25,2.0,0.025,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "model_prices" VALUES('house-model','override',2.0,10.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "model_prices" VALUES('loaf','unknown',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "model_prices" VALUES('model-a','unknown',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "model_prices" VALUES('model-b','unknown',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "model_prices" VALUES('sonnet','unknown',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE notifications (
	receiver TEXT NOT NULL, 
	episode_id TEXT NOT NULL, 
	session BIGINT NOT NULL, 
	message TEXT, 
	due_at BIGINT, 
	PRIMARY KEY (receiver, episode_id)
);
CREATE TABLE outbox (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	topic TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	value TEXT NOT NULL, 
	fingerprint TEXT
);
CREATE TABLE output_totals (
	session BIGINT NOT NULL, 
	"key" BIGINT NOT NULL, 
	tool TEXT, 
	path TEXT, 
	outputs INTEGER NOT NULL, 
	tokens BIGINT NOT NULL, 
	PRIMARY KEY (session, "key")
)
 WITHOUT ROWID

;
INSERT INTO "output_totals" VALUES(1,-7816231733131794554,'Read','/b2',1,13);
INSERT INTO "output_totals" VALUES(1,3272711082403530204,'Read','/b1',1,13);
INSERT INTO "output_totals" VALUES(1,3704366445041109570,'Read','/c1',1,13);
INSERT INTO "output_totals" VALUES(1,7786451952327361948,'Read','/a1',1,13);
INSERT INTO "output_totals" VALUES(1,8084448646152287265,'Read','/a2',1,13);
INSERT INTO "output_totals" VALUES(3,-7816231733131794554,'Read','/b2',1,13);
INSERT INTO "output_totals" VALUES(3,3272711082403530204,'Read','/b1',1,13);
INSERT INTO "output_totals" VALUES(3,3704366445041109570,'Read','/c1',1,13);
INSERT INTO "output_totals" VALUES(3,7786451952327361948,'Read','/a1',1,13);
INSERT INTO "output_totals" VALUES(3,8084448646152287265,'Read','/a2',1,13);
INSERT INTO "output_totals" VALUES(6,5779449829937211660,'Read','yWJEQPDGsSx*',2,220);
INSERT INTO "output_totals" VALUES(7,4944326679659748131,'Read','/shop/cart.py',1,110);
INSERT INTO "output_totals" VALUES(7,5779449829937211660,'Read','yWJEQPDGsSx*',1,110);
INSERT INTO "output_totals" VALUES(8,4944326679659748131,'Read','/shop/cart.py',2,620);
INSERT INTO "output_totals" VALUES(15,-3516667522143752904,'exec_command','yWJEQPDGsSx*',2,220);
INSERT INTO "output_totals" VALUES(18,-3516667522143752904,'exec_command','yWJEQPDGsSx*',1,110);
INSERT INTO "output_totals" VALUES(18,-1268947796174435080,'exec_command','/shop/cart.py',1,110);
INSERT INTO "output_totals" VALUES(19,-1080657659779973662,'exec_command','totals.py',1,13);
INSERT INTO "output_totals" VALUES(19,8991190362430314090,'exec_command',NULL,1,18);
INSERT INTO "output_totals" VALUES(20,-1268947796174435080,'exec_command','/shop/cart.py',2,220);
INSERT INTO "output_totals" VALUES(21,-8893888728392478604,'read_file','a.py',1,160);
INSERT INTO "output_totals" VALUES(24,9049200732226438406,'read_file','yWJEQPDGsSx*',2,220);
INSERT INTO "output_totals" VALUES(25,-4375207035480426229,'read_file','/shop/cart.py',1,110);
INSERT INTO "output_totals" VALUES(25,9049200732226438406,'read_file','yWJEQPDGsSx*',1,110);
INSERT INTO "output_totals" VALUES(26,-4375207035480426229,'read_file','/shop/cart.py',2,620);
INSERT INTO "output_totals" VALUES(27,-8893888728392478604,'read_file','a.py',1,95);
INSERT INTO "output_totals" VALUES(27,-4555461037132392457,'shell',NULL,1,12);
INSERT INTO "output_totals" VALUES(28,-8893888728392478604,'read_file','a.py',2,190);
INSERT INTO "output_totals" VALUES(28,-4555461037132392457,'shell',NULL,1,12);
INSERT INTO "output_totals" VALUES(29,-8893888728392478604,'read_file','a.py',1,160);
INSERT INTO "output_totals" VALUES(36,2578363507195695762,'read','yWJEQPDGsSx*',2,220);
INSERT INTO "output_totals" VALUES(37,-2915401883563047455,'read','/shop/cart.py',1,110);
INSERT INTO "output_totals" VALUES(37,2578363507195695762,'read','yWJEQPDGsSx*',1,110);
INSERT INTO "output_totals" VALUES(38,-4926328922076381363,'read','a1',1,13);
INSERT INTO "output_totals" VALUES(38,-353398032022431049,'read','c1',1,13);
INSERT INTO "output_totals" VALUES(38,1229796245009488030,'read','d1',1,13);
INSERT INTO "output_totals" VALUES(38,2208952021562774041,'read','a2',1,13);
INSERT INTO "output_totals" VALUES(38,8678972628491328756,'read','e1',1,13);
INSERT INTO "output_totals" VALUES(39,-2915401883563047455,'read','/shop/cart.py',2,620);
INSERT INTO "output_totals" VALUES(40,-2219755864502399018,'Read','B50huDTcwHh*',2,220);
INSERT INTO "output_totals" VALUES(41,-1882812817949249480,'exec_command','B50huDTcwHh*',2,220);
INSERT INTO "output_totals" VALUES(42,8014665188361887643,'read_file','B50huDTcwHh*',2,220);
INSERT INTO "output_totals" VALUES(44,-7482493056256463503,'read','B50huDTcwHh*',2,220);
CREATE TABLE pipeline_version (
	version_num VARCHAR(32) NOT NULL, 
	PRIMARY KEY (version_num)
);
INSERT INTO "pipeline_version" VALUES('0007');
CREATE TABLE rereads (
	session BIGINT NOT NULL, 
	compaction INTEGER NOT NULL, 
	file BIGINT NOT NULL, 
	seq INTEGER NOT NULL, 
	path TEXT, 
	tokens INTEGER NOT NULL, 
	PRIMARY KEY (session, compaction, file)
)
 WITHOUT ROWID

;
INSERT INTO "rereads" VALUES(6,4,1899132642813132176,8,'yWJEQPDGsSx*',110);
INSERT INTO "rereads" VALUES(7,4,1899132642813132176,8,'/shop/cart.py',110);
INSERT INTO "rereads" VALUES(8,4,-3076850092883484127,8,'/shop/cart.py',310);
INSERT INTO "rereads" VALUES(15,9,1899132642813132176,15,'yWJEQPDGsSx*',110);
INSERT INTO "rereads" VALUES(18,9,1899132642813132176,15,'/shop/cart.py',110);
INSERT INTO "rereads" VALUES(20,9,-3076850092883484127,15,'/shop/cart.py',110);
INSERT INTO "rereads" VALUES(24,7,1899132642813132176,17,'yWJEQPDGsSx*',110);
INSERT INTO "rereads" VALUES(25,7,1899132642813132176,17,'/shop/cart.py',110);
INSERT INTO "rereads" VALUES(26,7,-3076850092883484127,17,'/shop/cart.py',310);
INSERT INTO "rereads" VALUES(36,5,1899132642813132176,8,'yWJEQPDGsSx*',110);
INSERT INTO "rereads" VALUES(37,5,1899132642813132176,8,'/shop/cart.py',110);
INSERT INTO "rereads" VALUES(39,5,-3076850092883484127,8,'/shop/cart.py',310);
INSERT INTO "rereads" VALUES(40,4,-7908115655619424479,8,'B50huDTcwHh*',110);
INSERT INTO "rereads" VALUES(41,9,-7908115655619424479,15,'B50huDTcwHh*',110);
INSERT INTO "rereads" VALUES(42,7,-7908115655619424479,17,'B50huDTcwHh*',110);
INSERT INTO "rereads" VALUES(44,5,-7908115655619424479,8,'B50huDTcwHh*',110);
CREATE TABLE run_rows (
	session BIGINT NOT NULL, 
	first_seq INTEGER NOT NULL, 
	run_id TEXT NOT NULL, 
	seq INTEGER NOT NULL, 
	outcome TEXT, 
	started_at BIGINT, 
	ended_at BIGINT, 
	messages INTEGER NOT NULL, 
	tokens BIGINT NOT NULL, 
	reported_tokens NUMERIC, 
	version BIGINT NOT NULL, 
	PRIMARY KEY (session, first_seq)
);
INSERT INTO "run_rows" VALUES(1,2,'u2',11,'completed',1772442002000000,1772442011000000,6,94,2000,1798805425625572);
INSERT INTO "run_rows" VALUES(1,13,'u13',15,'aborted',1772442013000000,1772442015000000,9,109,2100,1798805425625572);
INSERT INTO "run_rows" VALUES(1,16,'u16',27,'completed',1772442016000000,1772442027000000,5,53,900,1798805425625572);
INSERT INTO "run_rows" VALUES(1,31,'u31',32,'error',1772442031000000,1772442032000000,8,80,NULL,1798805425625572);
INSERT INTO "run_rows" VALUES(1,33,'u33',34,'completed',1772442033000000,1772442034000000,10,86,1200,1798805425625572);
INSERT INTO "run_rows" VALUES(1,42,'u42',43,'max_tokens',1772442042000000,1772442043000000,6,38,700,1798805425625572);
INSERT INTO "run_rows" VALUES(1,45,'u45',46,'completed',1772442045000000,1772442046000000,8,44,800,1798805425625572);
INSERT INTO "run_rows" VALUES(2,1,'u1',2,'completed',1772528401000000,1772528402000000,2,9,100000,1798805425629590);
INSERT INTO "run_rows" VALUES(2,3,'u3',4,'completed',1772528403000000,1772528404000000,4,15,40000,1798805425629590);
INSERT INTO "run_rows" VALUES(3,2,'u2',11,'completed',1772442002000000,1772442011000000,6,94,2000,1798805425630170);
INSERT INTO "run_rows" VALUES(3,13,'u13',15,'aborted',1772442013000000,1772442015000000,9,109,2100,1798805425630170);
INSERT INTO "run_rows" VALUES(3,16,'u16',27,'completed',1772442016000000,1772442027000000,5,53,900,1798805425630170);
INSERT INTO "run_rows" VALUES(3,28,'u28',29,'completed',1772442028000000,1772442029000000,7,59,1000,1798805425630170);
INSERT INTO "run_rows" VALUES(8,1,'u1',5,NULL,1744275601000000,NULL,1,53,1000,1798805425634135);
INSERT INTO "run_rows" VALUES(8,6,'u6',10,NULL,1744275606000000,NULL,1,53,1000,1798805425634135);
INSERT INTO "run_rows" VALUES(9,4,'019c0000-0065-7000-8000-000000000000',7,'completed',1772355604000000,1772355607000000,2,7,1000,1798805425638435);
INSERT INTO "run_rows" VALUES(9,10,'019c0000-0066-7000-8000-000000000000',14,'completed',1772355610000000,1772355614000000,2,4,9000,1798805425638435);
INSERT INTO "run_rows" VALUES(9,17,'019c0000-0067-7000-8000-000000000000',20,'completed',1772355617000000,1772355620000000,4,10,500,1798805425638435);
INSERT INTO "run_rows" VALUES(13,4,'019c0000-00c9-7000-8000-000000000000',7,'completed',1772355618000000,1772355621000000,4,9,600,1798805425641691);
INSERT INTO "run_rows" VALUES(14,4,'019c0000-00c9-7000-8000-000000000000',7,'completed',1746867618000000,1746867621000000,4,9,600,1798805425646727);
INSERT INTO "run_rows" VALUES(19,6,'019c0000-0065-7000-8000-000000000000',27,'completed',1772614806000000,1772614827000000,3,32,900,1798805425651466);
INSERT INTO "run_rows" VALUES(19,29,'019c0000-0066-7000-8000-000000000000',30,'error',1772614829000000,1772614830000000,4,35,NULL,1798805425651466);
INSERT INTO "run_rows" VALUES(19,37,'019c0000-0068-7000-8000-000000000000',41,'aborted',1772614837000000,1772614841000000,6,52,700,1798805425651466);
INSERT INTO "run_rows" VALUES(19,46,'019c0000-0069-7000-8000-000000000000',49,'completed',1772614846000000,1772614849000000,8,58,800,1798805425651466);
INSERT INTO "run_rows" VALUES(19,52,'019c0000-006a-7000-8000-000000000000',53,'aborted',1772614852000000,1772614853000000,6,50,NULL,1798805425651466);
INSERT INTO "run_rows" VALUES(19,56,'019c0000-006b-7000-8000-000000000000',58,NULL,1772614856000000,NULL,8,55,820,1798805425651466);
INSERT INTO "run_rows" VALUES(19,59,'line-59',59,NULL,1772614859000000,NULL,9,57,NULL,1798805425651466);
INSERT INTO "run_rows" VALUES(19,60,'line-60',62,'completed',1772614860000000,1772614862000000,11,59,NULL,1798805425651466);
INSERT INTO "run_rows" VALUES(20,4,'line-4',10,'completed',1744275604000000,1744275610000000,1,66,1000,1798805425653150);
INSERT INTO "run_rows" VALUES(20,12,'line-12',17,NULL,1744275612000000,NULL,1,66,1000,1798805425653150);
INSERT INTO "run_rows" VALUES(21,0,'run-1',6,'completed',1790003600000000,1790003600600000,4,189,NULL,1798805425655658);
INSERT INTO "run_rows" VALUES(26,0,'run-1',10,'completed',1744275600000000,1744275601000000,2,81,1000,1798805425660941);
INSERT INTO "run_rows" VALUES(26,11,'run-8',18,NULL,1744275601100000,NULL,0,0,1000,1798805425660941);
INSERT INTO "run_rows" VALUES(27,0,'run-1',9,'completed',1790000000000000,1790000000900000,4,125,1200,1798805425661581);
INSERT INTO "run_rows" VALUES(27,10,'run-2',18,'completed',1790000001000000,1790000001800000,8,99,900,1798805425661581);
INSERT INTO "run_rows" VALUES(27,20,'fork',23,'completed',1790000002000000,1790000002300000,7,87,NULL,1798805425661581);
INSERT INTO "run_rows" VALUES(28,0,'run-1',9,'completed',1790000000000000,1790000000900000,4,125,1200,1798805425662572);
INSERT INTO "run_rows" VALUES(28,10,'run-2',18,'completed',1790000001000000,1790000001800000,8,99,900,1798805425662572);
INSERT INTO "run_rows" VALUES(28,20,'run-3',25,'error',1790000002000000,1790000002500000,8,205,400,1798805425662572);
INSERT INTO "run_rows" VALUES(29,0,'run-1',6,'completed',1790007200000000,1790007200600000,4,190,NULL,1798805425663504);
INSERT INTO "run_rows" VALUES(29,7,'run-2',12,'completed',1790007200700000,1790007201200000,3,41,NULL,1798805425663504);
INSERT INTO "run_rows" VALUES(38,4,'e4',8,'completed',1772701204000000,1772701208000000,5,88,2000,1798805425677267);
INSERT INTO "run_rows" VALUES(38,10,'e10',11,'aborted',1772701210000000,1772701211000000,6,92,2100,1798805425677267);
INSERT INTO "run_rows" VALUES(38,13,'e13',19,'completed',1772701213000000,1772701219000000,13,221,2400,1798805425677267);
INSERT INTO "run_rows" VALUES(38,25,'e25',26,NULL,1772701225000000,NULL,9,150,NULL,1798805425677267);
INSERT INTO "run_rows" VALUES(38,27,'e27',30,'completed',1772701227000000,1772701230000000,13,196,1400,1798805425677267);
INSERT INTO "run_rows" VALUES(38,33,'e33',34,'completed',1772701233000000,1772701234000000,7,89,700,1798805425677267);
INSERT INTO "run_rows" VALUES(38,35,'e35',38,'completed',1772701235000000,1772701238000000,9,144,2300,1798805425677267);
INSERT INTO "run_rows" VALUES(38,39,'e39',40,'completed',1772701239000000,1772701240000000,11,151,2350,1798805425677267);
INSERT INTO "run_rows" VALUES(39,2,'e2',5,NULL,1744275602000000,NULL,1,77,1000,1798805425679304);
INSERT INTO "run_rows" VALUES(39,6,'e6',9,NULL,1744275606000000,NULL,1,77,1000,1798805425679304);
INSERT INTO "run_rows" VALUES(40,1,'u1',5,NULL,1739178001000000,NULL,1,53,1000,1798805426335606);
INSERT INTO "run_rows" VALUES(40,6,'u6',10,NULL,1739178006000000,NULL,1,53,1000,1798805426335606);
INSERT INTO "run_rows" VALUES(41,4,'line-4',10,'completed',1739178004000000,1739178010000000,1,66,1000,1798805426340359);
INSERT INTO "run_rows" VALUES(41,12,'line-12',17,NULL,1739178012000000,NULL,1,66,1000,1798805426340359);
INSERT INTO "run_rows" VALUES(42,0,'run-1',10,'completed',1739178000000000,1739178001000000,2,81,1000,1798805426342880);
INSERT INTO "run_rows" VALUES(42,11,'run-8',18,NULL,1739178001100000,NULL,0,0,1000,1798805426342880);
INSERT INTO "run_rows" VALUES(44,2,'e2',5,NULL,1739178002000000,NULL,1,77,1000,1798805426350729);
INSERT INTO "run_rows" VALUES(44,6,'e6',9,NULL,1739178006000000,NULL,1,77,1000,1798805426350729);
INSERT INTO "run_rows" VALUES(6,1,'u1',5,NULL,1704877201000000,NULL,1,53,1000,1798805427065386);
INSERT INTO "run_rows" VALUES(6,6,'u6',10,NULL,1704877206000000,NULL,1,53,1000,1798805427065386);
INSERT INTO "run_rows" VALUES(7,1,'u1',5,NULL,1707555601000000,NULL,1,53,1000,1798805427087690);
INSERT INTO "run_rows" VALUES(15,4,'line-4',10,'completed',1704877204000000,1704877210000000,1,66,1000,1798805427095131);
INSERT INTO "run_rows" VALUES(15,12,'line-12',17,NULL,1704877212000000,NULL,1,66,1000,1798805427095131);
INSERT INTO "run_rows" VALUES(16,4,'019c0000-0065-7000-8000-000000000000',7,'completed',1710061204000000,1710061207000000,2,7,1000,1798805427103789);
INSERT INTO "run_rows" VALUES(16,10,'019c0000-0066-7000-8000-000000000000',14,'completed',1710061210000000,1710061214000000,2,4,9000,1798805427103789);
INSERT INTO "run_rows" VALUES(16,17,'019c0000-0067-7000-8000-000000000000',20,'completed',1710061217000000,1710061220000000,4,10,500,1798805427103789);
INSERT INTO "run_rows" VALUES(17,4,'019c0000-00c9-7000-8000-000000000000',7,'completed',1710061218000000,1710061221000000,4,9,600,1798805427111202);
INSERT INTO "run_rows" VALUES(24,0,'run-1',10,'completed',1704877200000000,1704877201000000,2,81,1000,1798805427124680);
INSERT INTO "run_rows" VALUES(24,11,'run-8',18,NULL,1704877201100000,NULL,0,0,1000,1798805427124680);
INSERT INTO "run_rows" VALUES(36,2,'e2',5,NULL,1704877202000000,NULL,1,77,1000,1798805427139492);
INSERT INTO "run_rows" VALUES(36,6,'e6',9,NULL,1704877206000000,NULL,1,77,1000,1798805427139492);
INSERT INTO "run_rows" VALUES(37,2,'e2',5,NULL,1707555602000000,NULL,1,77,1000,1798805427147093);
INSERT INTO "run_rows" VALUES(7,6,'u6',10,NULL,1707555606000000,NULL,1,53,1000,1798805429360773);
INSERT INTO "run_rows" VALUES(18,4,'line-4',10,'completed',1707555604000000,1707555610000000,1,66,1000,1798805429372988);
INSERT INTO "run_rows" VALUES(18,12,'line-12',17,NULL,1707555612000000,NULL,1,66,1000,1798805429372988);
INSERT INTO "run_rows" VALUES(25,0,'run-1',10,'completed',1707555600000000,1707555601000000,2,81,1000,1798805429387756);
INSERT INTO "run_rows" VALUES(25,11,'run-8',18,NULL,1707555601100000,NULL,0,0,1000,1798805429387756);
INSERT INTO "run_rows" VALUES(37,6,'e6',9,NULL,1707555606000000,NULL,1,77,1000,1798805429401507);
CREATE TABLE session_states (
	pk INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	harness TEXT NOT NULL, 
	name TEXT NOT NULL, 
	revision BIGINT, 
	retention TEXT, 
	joined_to TEXT, 
	root TEXT, 
	pruned_to INTEGER, 
	pruned_until BIGINT, 
	is_figures_only BOOLEAN DEFAULT 0 NOT NULL, 
	lacks_some_text BOOLEAN DEFAULT 0 NOT NULL, 
	derivation INTEGER, 
	host TEXT, 
	file TEXT, 
	title TEXT, 
	project TEXT, 
	agent_version TEXT, 
	parent_id TEXT, 
	is_subagent BOOLEAN DEFAULT 0 NOT NULL, 
	model TEXT, 
	stated_model TEXT, 
	first_at BIGINT, 
	last_at BIGINT, 
	heard_at BIGINT, 
	kiso_version TEXT, 
	next_seq INTEGER, 
	waiting TEXT, 
	contested TEXT, 
	keyless BOOLEAN, 
	small_chunks INTEGER, 
	base_id TEXT, 
	awaited_id TEXT, 
	memory TEXT, 
	lacks TEXT, 
	refused_lines INTEGER, 
	PRIMARY KEY (pk), 
	CONSTRAINT session_identity UNIQUE (id, harness)
);
INSERT INTO "session_states" VALUES(1,'5e551011-0000-4000-8000-00000000c1a0','claude-code','5e551011-0000-4000-8000-00000000c1a0',1798805429353310,'kept',NULL,'b1a6acd45a944c469afae45a137845f6',NULL,NULL,0,0,2,'build-01','5e551011-0000-4000-8000-00000000c1a0.jsonl','Export repair','/home/dev/shop','2.1.220',NULL,0,'sonnet',NULL,1772442002000000,1772442046000000,1798805429356173,NULL,48,NULL,NULL,0,0,NULL,NULL,NULL,NULL,0);
INSERT INTO "session_states" VALUES(2,'5e551011-0000-4000-8000-00000000c1a0.a1','claude-code','5e551011-0000-4000-8000-00000000c1a0.a1',1798805429356220,'kept',NULL,'ddd007565900421ef51e33a677cce8ba',NULL,NULL,0,0,2,'build-01','agent-a1.jsonl','Find the rounding.','/home/dev/shop','2.1.220','5e551011-0000-4000-8000-00000000c1a0',1,'sonnet',NULL,1772528401000000,1772528404000000,1798805429357082,NULL,5,NULL,NULL,0,1,NULL,NULL,NULL,NULL,0);
INSERT INTO "session_states" VALUES(3,'5e551011-0000-4000-8000-00000000f04c','claude-code','5e551011-0000-4000-8000-00000000f04c',1798805429357120,'kept',NULL,'b1a6acd45a944c469afae45a137845f6',NULL,NULL,0,0,2,'build-01','5e551011-0000-4000-8000-00000000f04c.jsonl','Export repair','/home/dev/shop','2.1.220','5e551011-0000-4000-8000-00000000c1a0',0,'sonnet',NULL,1772442002000000,1772442029000000,1798805429358937,NULL,30,NULL,NULL,0,1,NULL,NULL,NULL,NULL,0);
INSERT INTO "session_states" VALUES(4,'claude-code-expired','claude-code','claude-code-expired',1798805426734546,'forgotten',NULL,'6586fdac361843465b4e6284b6d389fb',NULL,NULL,0,0,2,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,1673341201000000,1673341210000000,1798805425632462,NULL,11,NULL,NULL,0,0,NULL,NULL,NULL,NULL,0);
INSERT INTO "session_states" VALUES(5,'claude-code-forgotten','claude-code','claude-code-forgotten',1798805427462678,'forgotten',NULL,'1b6bd913e68ba8f282f5cbbc40592fdc',NULL,NULL,0,0,2,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,1736499601000000,1736499610000000,1798805425633120,NULL,11,NULL,NULL,0,0,NULL,NULL,NULL,NULL,0);
INSERT INTO "session_states" VALUES(6,'claude-code-pruned','claude-code','claude-code-pruned',1798805430034730,'pruned',NULL,'57cb52c3d76954cc86bffee9c177bd53',11,1704877210000000,0,0,2,'build-01','claude-code-pruned.jsonl',NULL,'/home/dev/shop','2.1.220',NULL,0,'house-model',NULL,1704877201000000,1704877210000000,1798805429360432,NULL,11,NULL,NULL,0,2,NULL,NULL,NULL,NULL,0);
INSERT INTO "session_states" VALUES(7,'claude-code-resumed','claude-code','claude-code-resumed',1798805430034731,'pruned',NULL,'1b4c6bafab591e4584d0473874838422',6,1707555605000000,0,0,2,'build-01','claude-code-resumed.jsonl','The second task of claude-code-resumed.','/home/dev/shop','2.1.220',NULL,0,'house-model',NULL,1707555601000000,1707555610000000,1798805429364901,NULL,11,NULL,NULL,0,3,NULL,NULL,NULL,NULL,0);
INSERT INTO "session_states" VALUES(8,'claude-code-whole','claude-code','claude-code-whole',1798805430034731,'kept',NULL,'2d3e889094f0f9e8affa9a8e49cfcf39',NULL,NULL,0,0,2,'build-01','claude-code-whole.jsonl','Mend it.','/home/dev/shop','2.1.220',NULL,0,'house-model',NULL,1744275601000000,1744275610000000,1798805429365738,NULL,11,NULL,NULL,0,1,NULL,NULL,NULL,NULL,0);
INSERT INTO "session_states" VALUES(9,'codex-base','codex','codex-base',1798805429367750,'kept',NULL,'0b551bf7581296641c73c1f081b3a987',NULL,NULL,0,0,2,'build-01','codex-base.jsonl','Count the apples.','/work/shop','0.177.4',NULL,0,'gpt-5',NULL,1772355601000000,1772355620000000,1798805429368675,NULL,21,NULL,NULL,0,1,NULL,NULL,NULL,NULL,0);
INSERT INTO "session_states" VALUES(10,'codex-expired','codex','codex-expired',1798805426752358,'forgotten',NULL,'59c000416f42e4f3523bd9defcc94801',NULL,NULL,0,0,2,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,1673341201000000,1673341217000000,1798805425640174,NULL,18,NULL,NULL,0,0,NULL,NULL,NULL,NULL,0);
INSERT INTO "session_states" VALUES(11,'codex-forgotten','codex','codex-forgotten',1798805427764254,'forgotten',NULL,'f8e45750f34ef96720bb5b4b152b0702',NULL,NULL,0,0,2,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,1736499601000000,1736499617000000,1798805425641033,NULL,18,NULL,NULL,0,0,NULL,NULL,NULL,NULL,0);
INSERT INTO "session_states" VALUES(12,'codex-forgotten-base','codex','codex-forgotten-base',1798805429005306,'forgotten',NULL,'37256321c847f026c808659db3723467',NULL,NULL,0,0,2,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,1746867601000000,1746867620000000,1798805425641662,NULL,21,NULL,NULL,0,0,NULL,NULL,NULL,NULL,0);
INSERT INTO "session_states" VALUES(13,'codex-fork','codex','codex-fork',1798805429368720,'kept',NULL,'b2a6de5055ea4d7bd6174013a2b2341e',NULL,NULL,0,0,2,'build-01','codex-fork.jsonl','Count the figs.','/work/shop','0.177.4','codex-base',0,'gpt-5',NULL,1772355615000000,1772355621000000,1798805429369427,NULL,8,NULL,NULL,0,1,'codex-base',NULL,NULL,NULL,0);
INSERT INTO "session_states" VALUES(14,'codex-orphan','codex','codex-orphan',1798805429369454,'kept',NULL,'1fca656c9512138a8aff421a0012939d',NULL,NULL,0,0,2,'build-01','codex-orphan.jsonl','Count the figs.','/work/shop','0.177.4','codex-forgotten-base',0,'gpt-5',NULL,1746867615000000,1746867621000000,1798805429369659,NULL,8,NULL,NULL,0,1,'codex-forgotten-base',NULL,NULL,NULL,0);
INSERT INTO "session_states" VALUES(15,'codex-pruned','codex','codex-pruned',1798805430051125,'pruned',NULL,'baeecd923f2a84146bfa05143e5558e8',18,1704877217000000,0,0,2,'build-01','codex-pruned.jsonl',NULL,'/work/shop','0.177.4',NULL,0,'house-model',NULL,1704877201000000,1704877217000000,1798805429371064,NULL,18,NULL,NULL,0,2,NULL,NULL,NULL,NULL,0);
INSERT INTO "session_states" VALUES(16,'codex-pruned-base','codex','codex-pruned-base',1798805429371498,'pruned',NULL,'14181a8add95c7e8b3ab8f0ddbd40507',21,1710061220000000,0,0,2,'build-01','codex-pruned-base.jsonl',NULL,'/work/shop','0.177.4',NULL,0,'gpt-5',NULL,1710061201000000,1710061220000000,1798805429372187,NULL,21,NULL,NULL,0,2,NULL,NULL,NULL,NULL,0);
INSERT INTO "session_states" VALUES(17,'codex-pruned-fork','codex','codex-pruned-fork',1798805429372418,'pruned',NULL,'44fcd4cf5a8cf97acd124952024ebe17',8,1710061221000000,0,1,2,'build-01','codex-pruned-fork.jsonl',NULL,'/work/shop','0.177.4','codex-pruned-base',0,'gpt-5',NULL,1710061215000000,1710061221000000,1798805429372644,NULL,8,NULL,NULL,0,2,'codex-pruned-base',NULL,NULL,NULL,0);
INSERT INTO "session_states" VALUES(18,'codex-resumed','codex','codex-resumed',1798805430051127,'pruned',NULL,'3f54518d5136578e3827b097c3dfc821',12,1707555609000000,0,0,2,'build-01','codex-resumed.jsonl','The second task of codex-resumed.','/work/shop','0.177.4',NULL,0,'house-model',NULL,1707555601000000,1707555617000000,1798805429374641,NULL,18,NULL,NULL,0,4,NULL,NULL,NULL,NULL,0);
INSERT INTO "session_states" VALUES(19,'codex-varied','codex','codex-varied',1798805429374675,'kept',NULL,'7b7c33b455a7a5959bce75cef64aff0d',NULL,NULL,0,0,2,'build-01','codex-varied.jsonl','Fix the totals. Never touch the ledger.','/work/shop','0.177.4',NULL,0,'gpt-5',NULL,1772614801000000,1772614862000000,1798805429376309,NULL,63,NULL,NULL,0,1,NULL,NULL,NULL,NULL,0);
INSERT INTO "session_states" VALUES(20,'codex-whole','codex','codex-whole',1798805430051129,'kept',NULL,'5c1a0d840c4b8b3742afdc695f25fa77',NULL,NULL,0,0,2,'build-01','codex-whole.jsonl','Mend it.','/work/shop','0.177.4',NULL,0,'house-model',NULL,1744275601000000,1744275617000000,1798805429377175,NULL,18,NULL,NULL,0,1,NULL,NULL,NULL,NULL,0);
INSERT INTO "session_states" VALUES(21,'gap~3d50a6df','kiso','gap',1798805429385450,'kept',NULL,'3d50a6df 1790003600000000',NULL,NULL,0,0,2,'build-01','gap.jsonl','find the leak',NULL,NULL,NULL,0,NULL,NULL,1790003600000000,1790003601200000,1798805429386200,NULL,7,'[[8,12]]',NULL,0,2,NULL,NULL,NULL,NULL,0);
INSERT INTO "session_states" VALUES(22,'kiso-expired~e9f96737','kiso','kiso-expired',1798805426757485,'forgotten',NULL,'e9f96737 1673341200000000',NULL,NULL,0,0,2,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,1673341200000000,1673341201800000,1798805425659286,NULL,19,NULL,NULL,0,0,NULL,NULL,NULL,NULL,0);
INSERT INTO "session_states" VALUES(23,'kiso-forgotten~063d64f7','kiso','kiso-forgotten',1798805428066598,'forgotten',NULL,'063d64f7 1736499600000000',NULL,NULL,0,0,2,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,1736499600000000,1736499601800000,1798805425659933,NULL,19,NULL,NULL,0,0,NULL,NULL,NULL,NULL,0);
INSERT INTO "session_states" VALUES(24,'kiso-pruned~319c8248','kiso','kiso-pruned',1798805430054445,'pruned',NULL,'319c8248 1704877200000000',19,1704877201800000,0,0,2,'build-01','kiso-pruned.jsonl',NULL,NULL,NULL,NULL,0,'house-model',NULL,1704877200000000,1704877201800000,1798805429387538,NULL,19,NULL,NULL,0,2,NULL,NULL,NULL,NULL,0);
INSERT INTO "session_states" VALUES(25,'kiso-resumed~830a5ad3','kiso','kiso-resumed',1798805430054446,'pruned',NULL,'830a5ad3 1707555600000000',11,1707555600700000,0,0,2,'build-01','kiso-resumed.jsonl','The second task of kiso-resumed.',NULL,NULL,NULL,0,'house-model',NULL,1707555600000000,1707555601800000,1798805429389654,NULL,19,NULL,NULL,0,4,NULL,NULL,NULL,NULL,0);
INSERT INTO "session_states" VALUES(26,'kiso-whole~4307beca','kiso','kiso-whole',1798805430054447,'kept',NULL,'4307beca 1744275600000000',NULL,NULL,0,0,2,'build-01','kiso-whole.jsonl','Mend it.',NULL,NULL,NULL,0,'house-model',NULL,1744275600000000,1744275601800000,1798805429390419,NULL,19,NULL,NULL,0,1,NULL,NULL,NULL,NULL,0);
INSERT INTO "session_states" VALUES(27,'main-fork~b107db03','kiso','main-fork',1798805429390445,'kept',NULL,'b107db03 1790000000000000',NULL,NULL,0,0,2,'build-01','main-fork.jsonl','fix the build',NULL,NULL,NULL,0,'model-a',NULL,1790000000000000,1790000002300000,1798805429391666,NULL,24,NULL,NULL,0,0,NULL,NULL,NULL,NULL,0);
INSERT INTO "session_states" VALUES(28,'main~b107db03','kiso','main',1798805429391698,'kept',NULL,'b107db03 1790000000000000',NULL,NULL,0,0,2,'build-01','main.jsonl','fix the build',NULL,NULL,NULL,0,'model-a',NULL,1790000000000000,1790000002500000,1798805429392331,NULL,26,NULL,NULL,0,0,NULL,NULL,NULL,NULL,0);
INSERT INTO "session_states" VALUES(29,'refused~39131ca4','kiso','refused',1798805429392356,'kept',NULL,'39131ca4 1790007200000000',NULL,NULL,0,0,2,'build-01','refused.jsonl','rename the module',NULL,NULL,NULL,0,NULL,NULL,1790007200000000,1790007201200000,1798805429393087,NULL,13,NULL,NULL,0,1,NULL,NULL,NULL,NULL,0);
INSERT INTO "session_states" VALUES(30,'muse-calls','muse','muse-calls',1798805429397090,'kept',NULL,NULL,NULL,NULL,0,0,2,'build-01',NULL,NULL,NULL,NULL,NULL,0,'model-b',NULL,1791194400000000,1791194400000000,1798805429397092,NULL,0,NULL,NULL,0,0,NULL,NULL,'{"has_skipped":true}',NULL,0);
INSERT INTO "session_states" VALUES(31,'muse-forgotten','muse','muse-forgotten',1798805428705185,'forgotten',NULL,NULL,NULL,NULL,0,0,2,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,1736503200000000,1736506800000000,1798805425669836,NULL,0,NULL,NULL,0,0,NULL,NULL,NULL,NULL,0);
INSERT INTO "session_states" VALUES(32,'muse-log','muse','muse-log',1798805429397966,'kept',NULL,NULL,NULL,NULL,0,0,2,'build-01','session.jsonl',NULL,NULL,NULL,NULL,0,NULL,NULL,1790000001000000,1790000005000000,1798805429397967,NULL,0,NULL,NULL,0,0,NULL,NULL,'{"log":[[1,5]]}',NULL,0);
INSERT INTO "session_states" VALUES(33,'muse-partial','muse','muse-partial',1798805429398030,'kept',NULL,NULL,NULL,NULL,0,0,2,'build-01',NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,1791194400000000,1791194400000000,1798805429398030,NULL,0,NULL,NULL,0,0,NULL,NULL,'{"holes":["earlierHistory"],"has_skipped":true}','its view has earlierHistory; read its session log',0);
INSERT INTO "session_states" VALUES(34,'pi-expired','pi','pi-expired',1798805426762345,'forgotten',NULL,'45f279046b27913699a9369568ca1c45',NULL,NULL,0,0,2,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,1673341200000000,1673341209000000,1798805425675652,NULL,10,NULL,NULL,0,0,NULL,NULL,NULL,NULL,0);
INSERT INTO "session_states" VALUES(35,'pi-forgotten','pi','pi-forgotten',1798805428392223,'forgotten',NULL,'5c567dcbea3e1b9acf9723ea6191293f',NULL,NULL,0,0,2,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,1736499600000000,1736499609000000,1798805425676344,NULL,10,NULL,NULL,0,0,NULL,NULL,NULL,NULL,0);
INSERT INTO "session_states" VALUES(36,'pi-pruned','pi','pi-pruned',1798805430057542,'pruned',NULL,'cb15545ec999a17e5364025216bbfd93',10,1704877209000000,0,0,2,'build-01','pi-pruned.jsonl',NULL,'/home/dev/shop',NULL,NULL,0,'house-model',NULL,1704877200000000,1704877209000000,1798805429401257,NULL,10,NULL,NULL,0,2,NULL,NULL,NULL,NULL,0);
INSERT INTO "session_states" VALUES(37,'pi-resumed','pi','pi-resumed',1798805430057542,'pruned',NULL,'c9a3591673ef6f378ccb89bfa47464bf',6,1707555605000000,0,0,2,'build-01','pi-resumed.jsonl','The second task of pi-resumed.','/home/dev/shop',NULL,NULL,0,'house-model',NULL,1707555600000000,1707555609000000,1798805429403057,NULL,10,NULL,NULL,0,3,NULL,NULL,NULL,NULL,0);
INSERT INTO "session_states" VALUES(38,'pi-varied','pi','pi-varied',1798805429403091,'kept',NULL,'03b33df22ab36daff635d391c4aaad01',NULL,NULL,0,0,2,'build-01','pi-varied.jsonl','Export repair','/home/dev/shop',NULL,NULL,0,'loaf',NULL,1772701200000000,1772701240000000,1798805429405070,NULL,41,NULL,NULL,0,1,NULL,NULL,NULL,NULL,0);
INSERT INTO "session_states" VALUES(39,'pi-whole','pi','pi-whole',1798805430057543,'kept',NULL,'90116b9017d9929687e7857e5df656a2',NULL,NULL,0,0,2,'build-01','pi-whole.jsonl','Mend it.','/home/dev/shop',NULL,NULL,0,'house-model',NULL,1744275600000000,1744275609000000,1798805429405654,NULL,10,NULL,NULL,0,1,NULL,NULL,NULL,NULL,0);
INSERT INTO "session_states" VALUES(40,'claude-code-figures','claude-code','claude-code-figures',1798805430034725,'kept',NULL,'68c90aea5171ce852b33257a181fe554',NULL,NULL,1,1,2,'build-01','claude-code-figures.jsonl',NULL,'#2f2dd800fa9aff0f','2.1.220',NULL,0,'house-model',NULL,1739178001000000,1739178010000000,1798805429740575,NULL,11,NULL,NULL,0,1,NULL,NULL,NULL,NULL,0);
INSERT INTO "session_states" VALUES(41,'codex-figures','codex','codex-figures',1798805430051121,'kept',NULL,'b765b654a342bc65a18c304bdd6a3154',NULL,NULL,1,1,2,'build-01','codex-figures.jsonl',NULL,'#ff55fb8b310e53f2','0.177.4',NULL,0,'house-model',NULL,1739178001000000,1739178017000000,1798805429742926,NULL,18,NULL,NULL,0,1,NULL,NULL,NULL,NULL,0);
INSERT INTO "session_states" VALUES(42,'kiso-figures~37df5688','kiso','kiso-figures',1798805430054443,'kept',NULL,'37df5688 1739178000000000',NULL,NULL,1,1,2,'build-01','kiso-figures.jsonl',NULL,NULL,NULL,NULL,0,'house-model',NULL,1739178000000000,1739178001800000,1798805429744386,NULL,19,NULL,NULL,0,1,NULL,NULL,NULL,NULL,0);
INSERT INTO "session_states" VALUES(43,'muse-figures','muse','muse-figures',1798805429744879,'kept',NULL,NULL,NULL,NULL,0,0,2,'build-01',NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,1739181600000000,1739185200000000,1798805429744880,NULL,0,NULL,NULL,0,0,NULL,NULL,'{"view":[[10,10],[20,20]]}',NULL,0);
INSERT INTO "session_states" VALUES(44,'pi-figures','pi','pi-figures',1798805430057539,'kept',NULL,'2178cb93e2c5eb0b9c23790b54fbd992',NULL,NULL,1,1,2,'build-01','pi-figures.jsonl',NULL,'#2f2dd800fa9aff0f',NULL,NULL,0,'house-model',NULL,1739178000000000,1739178009000000,1798805429748398,NULL,10,NULL,NULL,0,1,NULL,NULL,NULL,NULL,0);
CREATE TABLE session_tallies (
	session BIGINT NOT NULL, 
	block INTEGER NOT NULL, 
	model TEXT, 
	kind TEXT NOT NULL, 
	state TEXT NOT NULL, 
	"trigger" TEXT, 
	reason TEXT, 
	first_at BIGINT, 
	last_at BIGINT, 
	attempts INTEGER, 
	measured INTEGER, 
	rereads INTEGER, 
	with_duration INTEGER, 
	with_rereads INTEGER, 
	with_cost INTEGER, 
	saved DOUBLE, 
	duration_ms DOUBLE, 
	cost_usd DOUBLE, 
	tenth_0 INTEGER, 
	tenth_1 INTEGER, 
	tenth_2 INTEGER, 
	tenth_3 INTEGER, 
	tenth_4 INTEGER, 
	tenth_5 INTEGER, 
	tenth_6 INTEGER, 
	tenth_7 INTEGER, 
	tenth_8 INTEGER, 
	tenth_9 INTEGER, 
	tenth_10 INTEGER
);
INSERT INTO "session_tallies" VALUES(1,0,'sonnet','microcompacted','compacted','auto',NULL,1772442021000000,1772442039000000,1,1,0,0,1,0,3200.0,NULL,NULL,0,0,0,1,0,0,0,0,0,0,0);
INSERT INTO "session_tallies" VALUES(1,0,'sonnet','summarized','compacted','auto',NULL,1772442021000000,1772442039000000,1,1,0,0,1,0,8100.0,NULL,NULL,0,1,0,0,0,0,0,0,0,0,0);
INSERT INTO "session_tallies" VALUES(1,0,'sonnet','summarized','compacted','manual',NULL,1772442021000000,1772442039000000,1,1,0,0,1,0,8300.0,NULL,NULL,1,0,0,0,0,0,0,0,0,0,0);
INSERT INTO "session_tallies" VALUES(1,0,'sonnet','summarized','failed','manual','Error during compaction: down',1772442021000000,1772442039000000,1,0,0,0,1,0,NULL,NULL,NULL,0,0,0,0,0,0,0,0,0,0,0);
INSERT INTO "session_tallies" VALUES(9,0,'gpt-5','summarized','compacted','auto',NULL,1772355613000000,1772355613000000,1,1,0,1,1,1,8500.0,2000.0,0.0115625,1,0,0,0,0,0,0,0,0,0,0);
INSERT INTO "session_tallies" VALUES(16,0,'gpt-5','summarized','compacted','auto',NULL,1710061213000000,1710061213000000,1,1,0,1,1,1,8500.0,2000.0,0.0115625,1,0,0,0,0,0,0,0,0,0,0);
INSERT INTO "session_tallies" VALUES(19,0,'gpt-5','summarized','aborted','auto',NULL,1772614820000000,1772614853000000,1,0,0,1,1,0,NULL,2000.0,NULL,0,0,0,0,0,0,0,0,0,0,0);
INSERT INTO "session_tallies" VALUES(19,0,'gpt-5','summarized','compacted','auto',NULL,1772614820000000,1772614853000000,1,1,0,1,1,1,89100.0,4200.0,0.056975,1,0,0,0,0,0,0,0,0,0,0);
INSERT INTO "session_tallies" VALUES(19,0,'gpt-5','summarized','compacted','manual',NULL,1772614820000000,1772614853000000,1,1,0,1,1,1,200.0,2000.0,0.00078125,0,0,0,0,0,0,0,1,0,0,0);
INSERT INTO "session_tallies" VALUES(19,0,'gpt-5','summarized','failed','auto','Error running remote compact task: timed out',1772614820000000,1772614853000000,1,0,0,1,1,0,NULL,2000.0,NULL,0,0,0,0,0,0,0,0,0,0,0);
INSERT INTO "session_tallies" VALUES(21,0,NULL,'microcompacted','compacted',NULL,NULL,1790003600800000,1790003600900000,1,0,NULL,0,0,0,NULL,NULL,NULL,0,0,0,0,0,0,0,0,0,0,0);
INSERT INTO "session_tallies" VALUES(21,0,NULL,'summarized','compacted',NULL,NULL,1790003600800000,1790003600900000,1,0,NULL,0,0,0,NULL,NULL,NULL,0,0,0,0,0,0,0,0,0,0,0);
INSERT INTO "session_tallies" VALUES(28,0,'model-a','microcompacted','compacted',NULL,NULL,1790000001300000,1790000001900000,1,1,0,0,1,0,74.0,NULL,NULL,0,0,0,0,0,1,0,0,0,0,0);
INSERT INTO "session_tallies" VALUES(28,0,'model-a','summarized','compacted',NULL,NULL,1790000001300000,1790000001900000,1,1,0,0,1,0,17.0,NULL,NULL,0,0,0,0,0,0,0,0,1,0,0);
INSERT INTO "session_tallies" VALUES(29,0,NULL,'microcompacted','compacted',NULL,NULL,1790007200800000,1790007200900000,1,1,0,0,1,0,139.0,NULL,NULL,0,0,1,0,0,0,0,0,0,0,0);
INSERT INTO "session_tallies" VALUES(29,0,NULL,'summarized','compacted',NULL,NULL,1790007200800000,1790007200900000,1,1,0,0,1,0,17.0,NULL,NULL,0,0,0,0,0,0,1,0,0,0,0);
INSERT INTO "session_tallies" VALUES(30,0,'model-b','summarized','compacted','auto',NULL,1791194400000000,1791194400000000,1,1,NULL,0,0,0,50000.0,NULL,NULL,0,0,1,0,0,0,0,0,0,0,0);
INSERT INTO "session_tallies" VALUES(30,0,'model-b','summarized','noop','auto',NULL,1791194400000000,1791194400000000,1,0,NULL,0,0,0,NULL,NULL,NULL,0,0,0,0,0,0,0,0,0,0,0);
INSERT INTO "session_tallies" VALUES(32,0,NULL,'summarized','compacted','auto',NULL,1790000002000000,1790000004000000,1,1,NULL,0,0,0,75000.0,NULL,NULL,0,1,0,0,0,0,0,0,0,0,0);
INSERT INTO "session_tallies" VALUES(32,0,NULL,'summarized','failed','auto','summarizer_failed',1790000002000000,1790000004000000,1,0,NULL,0,0,0,NULL,NULL,NULL,0,0,0,0,0,0,0,0,0,0,0);
INSERT INTO "session_tallies" VALUES(33,0,NULL,'summarized','failed','auto','summary_too_long',1791194400000000,1791194400000000,3,0,NULL,0,0,0,NULL,NULL,NULL,0,0,0,0,0,0,0,0,0,0,0);
INSERT INTO "session_tallies" VALUES(38,0,'loaf','summarized','compacted',NULL,NULL,1772701223000000,1772701232000000,2,2,0,0,2,0,16100.0,NULL,NULL,1,1,0,0,0,0,0,0,0,0,0);
INSERT INTO "session_tallies" VALUES(43,0,NULL,'summarized','compacted','auto',NULL,1739181600000000,1739185200000000,1,1,NULL,0,0,0,50000.0,NULL,NULL,0,0,1,0,0,0,0,0,0,0,0);
INSERT INTO "session_tallies" VALUES(43,0,NULL,'summarized','failed','auto','summary_too_long',1739181600000000,1739185200000000,1,0,NULL,0,0,0,NULL,NULL,NULL,0,0,0,0,0,0,0,0,0,0,0);
INSERT INTO "session_tallies" VALUES(6,0,'house-model','summarized','compacted','auto',NULL,1704877204000000,1704877209000000,2,1,1,0,2,2,8000.0,NULL,0.03888,0,1,0,0,0,0,0,0,0,0,0);
INSERT INTO "session_tallies" VALUES(7,0,'house-model','summarized','compacted','auto',NULL,1707555604000000,1707555609000000,2,1,1,0,2,2,8000.0,NULL,0.03888,0,1,0,0,0,0,0,0,0,0,0);
INSERT INTO "session_tallies" VALUES(8,0,'house-model','summarized','compacted','auto',NULL,1744275604000000,1744275609000000,2,1,1,0,2,2,8000.0,NULL,0.03928,0,1,0,0,0,0,0,0,0,0,0);
INSERT INTO "session_tallies" VALUES(40,0,'house-model','summarized','compacted','auto',NULL,1739178004000000,1739178009000000,2,1,1,0,2,2,8000.0,NULL,0.03888,0,1,0,0,0,0,0,0,0,0,0);
INSERT INTO "session_tallies" VALUES(15,0,'house-model','summarized','compacted','auto',NULL,1704877209000000,1704877217000000,2,1,1,2,2,2,0.0,4000.0,0.00382,0,0,0,0,0,0,0,0,0,0,1);
INSERT INTO "session_tallies" VALUES(18,0,'house-model','summarized','compacted','auto',NULL,1707555609000000,1707555617000000,2,1,1,2,2,2,0.0,4000.0,0.00382,0,0,0,0,0,0,0,0,0,0,1);
INSERT INTO "session_tallies" VALUES(20,0,'house-model','summarized','compacted','auto',NULL,1744275609000000,1744275617000000,2,1,1,2,2,2,0.0,4000.0,0.00382,0,0,0,0,0,0,0,0,0,0,1);
INSERT INTO "session_tallies" VALUES(41,0,'house-model','summarized','compacted','auto',NULL,1739178009000000,1739178017000000,2,1,1,2,2,2,0.0,4000.0,0.00382,0,0,0,0,0,0,0,0,0,0,1);
INSERT INTO "session_tallies" VALUES(24,0,'house-model','summarized','compacted',NULL,NULL,1704877200700000,1704877201800000,2,2,1,0,2,2,288.0,NULL,0.002944,1,0,0,0,0,1,0,0,0,0,0);
INSERT INTO "session_tallies" VALUES(25,0,'house-model','summarized','compacted',NULL,NULL,1707555600700000,1707555601800000,2,2,1,0,2,2,288.0,NULL,0.002944,1,0,0,0,0,1,0,0,0,0,0);
INSERT INTO "session_tallies" VALUES(26,0,'house-model','summarized','compacted',NULL,NULL,1744275600700000,1744275601800000,2,2,1,0,2,2,688.0,NULL,0.004144,1,0,1,0,0,0,0,0,0,0,0);
INSERT INTO "session_tallies" VALUES(42,0,'house-model','summarized','compacted',NULL,NULL,1739178000700000,1739178001800000,2,2,1,0,2,2,288.0,NULL,0.002944,1,0,0,0,0,1,0,0,0,0,0);
INSERT INTO "session_tallies" VALUES(36,0,'house-model','summarized','compacted',NULL,NULL,1704877205000000,1704877209000000,2,1,1,0,2,2,8000.0,NULL,3.84899999999999964384e-02,0,1,0,0,0,0,0,0,0,0,0);
INSERT INTO "session_tallies" VALUES(37,0,'house-model','summarized','compacted',NULL,NULL,1707555605000000,1707555609000000,2,1,1,0,2,2,8000.0,NULL,0.03926,0,1,0,0,0,0,0,0,0,0,0);
INSERT INTO "session_tallies" VALUES(39,0,'house-model','summarized','compacted',NULL,NULL,1744275605000000,1744275609000000,2,1,1,0,2,2,8000.0,NULL,3.88899999999999940181e-02,0,1,0,0,0,0,0,0,0,0,0);
INSERT INTO "session_tallies" VALUES(44,0,'house-model','summarized','compacted',NULL,NULL,1739178005000000,1739178009000000,2,1,1,0,2,2,8000.0,NULL,3.84899999999999964384e-02,0,1,0,0,0,0,0,0,0,0,0);
CREATE TABLE silent_losses (
	session BIGINT NOT NULL, 
	seq BIGINT NOT NULL, 
	tokens_before DOUBLE NOT NULL, 
	PRIMARY KEY (session, seq)
);
INSERT INTO "silent_losses" VALUES(2,4,100000.0);
CREATE TABLE store_info (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "store_info" VALUES('id','fe81ebb305b2');
INSERT INTO "store_info" VALUES('summaries of claude-code','');
INSERT INTO "store_info" VALUES('summaries of codex','');
INSERT INTO "store_info" VALUES('summaries of kiso','');
INSERT INTO "store_info" VALUES('summaries of muse','');
INSERT INTO "store_info" VALUES('summaries of pi','');
CREATE TABLE topic_offsets (
	topic TEXT NOT NULL, 
	partition INTEGER NOT NULL, 
	topic_id TEXT, 
	next_offset BIGINT NOT NULL, 
	digest TEXT, 
	PRIMARY KEY (topic, partition)
);
CREATE TABLE typed_words (
	session BIGINT NOT NULL, 
	prompt BIGINT NOT NULL, 
	word INTEGER NOT NULL, 
	bits BIGINT NOT NULL, 
	PRIMARY KEY (session, prompt, word)
)
 WITHOUT ROWID

;
INSERT INTO "typed_words" VALUES(9,-84458198859233,45277279,0);
INSERT INTO "typed_words" VALUES(1,115534319655315,49645291,4299161600);
INSERT INTO "typed_words" VALUES(3,115534319655315,49645291,4299161600);
INSERT INTO "typed_words" VALUES(38,115534319655315,49645291,4299161600);
INSERT INTO "typed_words" VALUES(19,-84775922413072,57842479,0);
INSERT INTO "typed_words" VALUES(18,-110581460214803,62312701,71303168);
INSERT INTO "typed_words" VALUES(25,119358777795550,62312701,17246978048);
INSERT INTO "typed_words" VALUES(37,96679057708621,62312701,68786585600);
INSERT INTO "typed_words" VALUES(20,-13580084381586,62312701,562949957615616);
INSERT INTO "typed_words" VALUES(26,-73695167422059,62312701,562967133290496);
INSERT INTO "typed_words" VALUES(39,139913881532188,62312701,563018672898048);
INSERT INTO "typed_words" VALUES(7,-56189880134937,62312701,9007199321853952);
INSERT INTO "typed_words" VALUES(8,-112190110023892,62312701,9570149208166400);
INSERT INTO "typed_words" VALUES(1,-68066240293368,81466596,0);
INSERT INTO "typed_words" VALUES(29,67969021170401,101847828,0);
INSERT INTO "typed_words" VALUES(1,-116235463537217,154172975,0);
INSERT INTO "typed_words" VALUES(29,72026223346564,154172975,0);
INSERT INTO "typed_words" VALUES(38,-30297056696832,154172975,0);
INSERT INTO "typed_words" VALUES(27,-1702607175817,154172975,2199023517696);
INSERT INTO "typed_words" VALUES(28,-1702607175817,154172975,2199023517696);
INSERT INTO "typed_words" VALUES(8,-109525680512416,198872368,4294967296);
INSERT INTO "typed_words" VALUES(20,-109525680512416,198872368,4294967296);
INSERT INTO "typed_words" VALUES(26,-109525680512416,198872368,4294967296);
INSERT INTO "typed_words" VALUES(39,-109525680512416,198872368,4294967296);
INSERT INTO "typed_words" VALUES(1,107927308147769,198872368,9007212139644928);
INSERT INTO "typed_words" VALUES(3,107927308147769,198872368,9007212139644928);
INSERT INTO "typed_words" VALUES(38,107927308147769,198872368,9007212139644928);
INSERT INTO "typed_words" VALUES(38,48550067317599,198872368,576460760893360128);
INSERT INTO "typed_words" VALUES(19,53090207451692,219336968,9007207911784448);
INSERT INTO "typed_words" VALUES(1,107927308147769,219336968,9007212139642880);
INSERT INTO "typed_words" VALUES(3,107927308147769,219336968,9007212139642880);
INSERT INTO "typed_words" VALUES(38,107927308147769,219336968,9007212139642880);
INSERT INTO "typed_words" VALUES(27,-1702607175817,288556673,0);
INSERT INTO "typed_words" VALUES(28,-1702607175817,288556673,0);
INSERT INTO "typed_words" VALUES(27,-1702607175817,297511029,2199023255552);
INSERT INTO "typed_words" VALUES(28,-1702607175817,297511029,2199023255552);
INSERT INTO "typed_words" VALUES(2,8775855280016,362637825,1);
INSERT INTO "typed_words" VALUES(38,-30297056696832,487145027,8589934624);
INSERT INTO "typed_words" VALUES(1,115534319655315,495728878,0);
INSERT INTO "typed_words" VALUES(3,115534319655315,495728878,0);
INSERT INTO "typed_words" VALUES(38,115534319655315,495728878,0);
INSERT INTO "typed_words" VALUES(1,-116235463537217,505591539,32);
INSERT INTO "typed_words" VALUES(29,72026223346564,505591539,32);
INSERT INTO "typed_words" VALUES(38,-30297056696832,505591539,32);
INSERT INTO "typed_words" VALUES(1,-78463636990395,505591539,2048);
INSERT INTO "typed_words" VALUES(38,-78463636990395,505591539,2048);
INSERT INTO "typed_words" VALUES(29,67969021170401,505591539,4096);
INSERT INTO "typed_words" VALUES(19,8984175431959,505591539,4194304);
INSERT INTO "typed_words" VALUES(19,22976770569084,505591539,4194304);
INSERT INTO "typed_words" VALUES(27,-1702607175817,505591539,2199023517728);
INSERT INTO "typed_words" VALUES(28,-1702607175817,505591539,2199023517728);
INSERT INTO "typed_words" VALUES(27,120969435315367,505591539,70368744177664);
INSERT INTO "typed_words" VALUES(28,120969435315367,505591539,70368744177664);
INSERT INTO "typed_words" VALUES(9,89895534781376,505591539,140737488355328);
INSERT INTO "typed_words" VALUES(1,-51520223499504,505591539,2251799813685248);
INSERT INTO "typed_words" VALUES(2,94183557393606,505591539,2251799813685248);
INSERT INTO "typed_words" VALUES(3,-51520223499504,505591539,2251799813685248);
INSERT INTO "typed_words" VALUES(38,-51520223499504,505591539,2251799813685248);
INSERT INTO "typed_words" VALUES(38,-90916174803607,505591539,2286984185774080);
INSERT INTO "typed_words" VALUES(1,107927308147769,505591539,9007212139644928);
INSERT INTO "typed_words" VALUES(3,107927308147769,505591539,9007212139644928);
INSERT INTO "typed_words" VALUES(38,107927308147769,505591539,9007212139644928);
INSERT INTO "typed_words" VALUES(19,53090207451692,505591539,9570157865207808);
INSERT INTO "typed_words" VALUES(9,19747953472135,505591539,18014398509481984);
INSERT INTO "typed_words" VALUES(13,19747953472135,505591539,18014398509481984);
INSERT INTO "typed_words" VALUES(14,19747953472135,505591539,18014398509481984);
INSERT INTO "typed_words" VALUES(18,-110581460214803,505591539,72198333745070080);
INSERT INTO "typed_words" VALUES(25,119358777795550,505591539,72198350920744960);
INSERT INTO "typed_words" VALUES(37,96679057708621,505591539,72198402460352512);
INSERT INTO "typed_words" VALUES(20,-13580084381586,505591539,72761283631382528);
INSERT INTO "typed_words" VALUES(26,-73695167422059,505591539,72761300807057408);
INSERT INTO "typed_words" VALUES(39,139913881532188,505591539,72761352346664960);
INSERT INTO "typed_words" VALUES(7,-56189880134937,505591539,81205532995620864);
INSERT INTO "typed_words" VALUES(8,-112190110023892,505591539,81768482881933312);
INSERT INTO "typed_words" VALUES(13,-14621433227599,505591539,576460752303423488);
INSERT INTO "typed_words" VALUES(14,-14621433227599,505591539,576460752303423488);
INSERT INTO "typed_words" VALUES(38,48550067317599,505591539,576460752303425536);
INSERT INTO "typed_words" VALUES(21,-72713094218133,505591539,1152921504606846976);
INSERT INTO "typed_words" VALUES(9,-84458198859233,505591539,2305843009213693952);
INSERT INTO "typed_words" VALUES(38,48550067317599,510603986,576460752303423488);
INSERT INTO "typed_words" VALUES(1,107927308147769,558238538,9007212139644928);
INSERT INTO "typed_words" VALUES(3,107927308147769,558238538,9007212139644928);
INSERT INTO "typed_words" VALUES(38,107927308147769,558238538,9007212139644928);
INSERT INTO "typed_words" VALUES(19,29057383745475,566916920,0);
INSERT INTO "typed_words" VALUES(7,-56189880134937,657822842,0);
INSERT INTO "typed_words" VALUES(18,-110581460214803,657822842,0);
INSERT INTO "typed_words" VALUES(25,119358777795550,657822842,0);
INSERT INTO "typed_words" VALUES(37,96679057708621,657822842,0);
INSERT INTO "typed_words" VALUES(1,-51520223499504,676790655,0);
INSERT INTO "typed_words" VALUES(2,94183557393606,676790655,0);
INSERT INTO "typed_words" VALUES(3,-51520223499504,676790655,0);
INSERT INTO "typed_words" VALUES(38,-51520223499504,676790655,0);
INSERT INTO "typed_words" VALUES(38,-90916174803607,676790655,35184372088832);
INSERT INTO "typed_words" VALUES(18,-110581460214803,692022674,2218786816);
INSERT INTO "typed_words" VALUES(25,119358777795550,692022674,19394461696);
INSERT INTO "typed_words" VALUES(37,96679057708621,692022674,70934069248);
INSERT INTO "typed_words" VALUES(20,-13580084381586,692022674,562952105099264);
INSERT INTO "typed_words" VALUES(26,-73695167422059,692022674,562969280774144);
INSERT INTO "typed_words" VALUES(39,139913881532188,692022674,563020820381696);
INSERT INTO "typed_words" VALUES(7,-56189880134937,692022674,9007201469337600);
INSERT INTO "typed_words" VALUES(8,-112190110023892,692022674,9570151355650048);
INSERT INTO "typed_words" VALUES(25,119358777795550,700253350,67108864);
INSERT INTO "typed_words" VALUES(26,-73695167422059,700253350,562949953421312);
INSERT INTO "typed_words" VALUES(27,120969435315367,754787248,70377334112256);
INSERT INTO "typed_words" VALUES(28,120969435315367,754787248,70377334112256);
INSERT INTO "typed_words" VALUES(1,-51520223499504,754787248,2251808403619840);
INSERT INTO "typed_words" VALUES(3,-51520223499504,754787248,2251808403619840);
INSERT INTO "typed_words" VALUES(38,-51520223499504,754787248,2251808403619840);
INSERT INTO "typed_words" VALUES(19,53090207451692,754787248,9570157865207808);
INSERT INTO "typed_words" VALUES(37,96679057708621,759454074,67108864);
INSERT INTO "typed_words" VALUES(39,139913881532188,759454074,562949953421312);
INSERT INTO "typed_words" VALUES(38,99204008637056,779393160,16777216);
INSERT INTO "typed_words" VALUES(38,99204008637056,859159563,0);
INSERT INTO "typed_words" VALUES(19,22976770569084,940212881,8594128896);
INSERT INTO "typed_words" VALUES(9,89895534781376,946231319,0);
INSERT INTO "typed_words" VALUES(18,-110581460214803,960466018,67108864);
INSERT INTO "typed_words" VALUES(20,-13580084381586,960466018,562949953421312);
INSERT INTO "typed_words" VALUES(7,-56189880134937,998938700,67108864);
INSERT INTO "typed_words" VALUES(8,-112190110023892,998938700,562949953421312);
INSERT INTO "typed_words" VALUES(19,-123136128434591,1000065178,0);
INSERT INTO "typed_words" VALUES(38,-90916174803607,1044960033,2286992775708672);
INSERT INTO "typed_words" VALUES(1,-78463636990395,1052097839,8589936640);
INSERT INTO "typed_words" VALUES(38,-78463636990395,1052097839,8589936640);
INSERT INTO "typed_words" VALUES(19,119919263686339,1056391666,0);
INSERT INTO "typed_words" VALUES(1,107927308147769,1083895565,9007207844675584);
INSERT INTO "typed_words" VALUES(3,107927308147769,1083895565,9007207844675584);
INSERT INTO "typed_words" VALUES(38,107927308147769,1083895565,9007207844675584);
INSERT INTO "typed_words" VALUES(9,89895534781376,1122804273,140746078289920);
INSERT INTO "typed_words" VALUES(9,19747953472135,1122804273,18014407099416576);
INSERT INTO "typed_words" VALUES(13,19747953472135,1122804273,18014407099416576);
INSERT INTO "typed_words" VALUES(14,19747953472135,1122804273,18014407099416576);
INSERT INTO "typed_words" VALUES(13,-14621433227599,1122804273,576460760893358080);
INSERT INTO "typed_words" VALUES(14,-14621433227599,1122804273,576460760893358080);
INSERT INTO "typed_words" VALUES(9,-84458198859233,1122804273,2305843017803628544);
INSERT INTO "typed_words" VALUES(19,8984175431959,1195433275,0);
INSERT INTO "typed_words" VALUES(19,22976770569084,1195433275,0);
INSERT INTO "typed_words" VALUES(7,-56189880134937,1195680729,9007199321849856);
INSERT INTO "typed_words" VALUES(8,-112190110023892,1195680729,9570149208162304);
INSERT INTO "typed_words" VALUES(1,-116235463537217,1216763495,8589934624);
INSERT INTO "typed_words" VALUES(29,72026223346564,1216763495,8589934624);
INSERT INTO "typed_words" VALUES(19,8984175431959,1216763495,8594128896);
INSERT INTO "typed_words" VALUES(27,-1702607175817,1216763495,2207613452320);
INSERT INTO "typed_words" VALUES(28,-1702607175817,1216763495,2207613452320);
INSERT INTO "typed_words" VALUES(1,72232307951775,1238412798,0);
INSERT INTO "typed_words" VALUES(2,8775855280016,1238412798,0);
INSERT INTO "typed_words" VALUES(19,72232307951775,1238412798,0);
INSERT INTO "typed_words" VALUES(28,130821795176535,1238412798,0);
INSERT INTO "typed_words" VALUES(38,-90916174803607,1239118317,0);
INSERT INTO "typed_words" VALUES(19,53090207451692,1267715596,9007207911786496);
INSERT INTO "typed_words" VALUES(28,130821795176535,1277927603,4294967297);
INSERT INTO "typed_words" VALUES(1,72232307951775,1278535097,1);
INSERT INTO "typed_words" VALUES(19,72232307951775,1278535097,1);
INSERT INTO "typed_words" VALUES(3,135301492621573,1278535097,4611686018427387912);
INSERT INTO "typed_words" VALUES(27,-30029708070841,1278535097,4611686018427387912);
INSERT INTO "typed_words" VALUES(13,-14621433227599,1306504517,0);
INSERT INTO "typed_words" VALUES(14,-14621433227599,1306504517,0);
INSERT INTO "typed_words" VALUES(3,135301492621573,1318361628,4611686018427387904);
INSERT INTO "typed_words" VALUES(27,-30029708070841,1318361628,4611686018427387904);
INSERT INTO "typed_words" VALUES(8,-109525680512416,1363622810,0);
INSERT INTO "typed_words" VALUES(20,-109525680512416,1363622810,0);
INSERT INTO "typed_words" VALUES(26,-109525680512416,1363622810,0);
INSERT INTO "typed_words" VALUES(39,-109525680512416,1363622810,0);
INSERT INTO "typed_words" VALUES(28,130821795176535,1363622810,1);
INSERT INTO "typed_words" VALUES(1,115534319655315,1363622810,4194304);
INSERT INTO "typed_words" VALUES(3,115534319655315,1363622810,4194304);
INSERT INTO "typed_words" VALUES(38,115534319655315,1363622810,4194304);
INSERT INTO "typed_words" VALUES(9,19747953472135,1460421891,0);
INSERT INTO "typed_words" VALUES(13,19747953472135,1460421891,0);
INSERT INTO "typed_words" VALUES(14,19747953472135,1460421891,0);
INSERT INTO "typed_words" VALUES(18,-110581460214803,1527744692,72057596256714752);
INSERT INTO "typed_words" VALUES(25,119358777795550,1527744692,72057613432389632);
INSERT INTO "typed_words" VALUES(37,96679057708621,1527744692,72057664971997184);
INSERT INTO "typed_words" VALUES(20,-13580084381586,1527744692,72620546143027200);
INSERT INTO "typed_words" VALUES(26,-73695167422059,1527744692,72620563318702080);
INSERT INTO "typed_words" VALUES(39,139913881532188,1527744692,72620614858309632);
INSERT INTO "typed_words" VALUES(7,-56189880134937,1527744692,81064795507265536);
INSERT INTO "typed_words" VALUES(8,-112190110023892,1527744692,81627745393577984);
INSERT INTO "typed_words" VALUES(1,-68066240293368,1530153387,68719476736);
INSERT INTO "typed_words" VALUES(21,-72713094218133,1545027117,0);
INSERT INTO "typed_words" VALUES(27,120969435315367,1590720877,0);
INSERT INTO "typed_words" VALUES(28,120969435315367,1590720877,0);
INSERT INTO "typed_words" VALUES(1,107927308147769,1614664286,0);
INSERT INTO "typed_words" VALUES(3,107927308147769,1614664286,0);
INSERT INTO "typed_words" VALUES(19,53090207451692,1614664286,0);
INSERT INTO "typed_words" VALUES(38,107927308147769,1614664286,0);
INSERT INTO "typed_words" VALUES(8,-112190110023892,1647088807,0);
INSERT INTO "typed_words" VALUES(20,-13580084381586,1647088807,0);
INSERT INTO "typed_words" VALUES(26,-73695167422059,1647088807,0);
INSERT INTO "typed_words" VALUES(39,139913881532188,1647088807,0);
INSERT INTO "typed_words" VALUES(1,-78463636990395,1679889152,0);
INSERT INTO "typed_words" VALUES(38,-78463636990395,1679889152,0);
INSERT INTO "typed_words" VALUES(19,29057383745475,1683935142,131072);
INSERT INTO "typed_words" VALUES(2,94183557393606,1691824642,2251808403619840);
INSERT INTO "typed_words" VALUES(21,-72713094218133,1691824642,1152921513196781568);
INSERT INTO "typed_words" VALUES(38,48550067317599,1816116998,0);
INSERT INTO "typed_words" VALUES(29,67969021170401,1825483303,8589938688);
INSERT INTO "typed_words" VALUES(1,-51520223499504,1886165416,2308094817617313792);
INSERT INTO "typed_words" VALUES(3,-51520223499504,1886165416,2308094817617313792);
INSERT INTO "typed_words" VALUES(38,-51520223499504,1886165416,2308094817617313792);
INSERT INTO "typed_words" VALUES(19,53090207451692,2069567225,9007207844675584);
INSERT INTO "typed_words" VALUES(3,135301492621573,2111838812,0);
INSERT INTO "typed_words" VALUES(27,-30029708070841,2111838812,0);
CREATE INDEX session_by_base ON session_states (base_id);
CREATE INDEX session_by_awaited ON session_states (awaited_id);
CREATE INDEX session_by_derivation ON session_states (derivation);
CREATE INDEX session_of_parent ON session_states (parent_id);
CREATE INDEX session_by_name ON session_states (name);
CREATE INDEX session_by_root ON session_states (root);
CREATE INDEX attempt_by_fingerprint ON attempts (fingerprint);
CREATE INDEX attempt_by_version ON attempts (session, version, position);
CREATE INDEX attempt_in_order ON attempts (session, position);
CREATE INDEX call_by_fingerprint ON context_samples (fingerprint);
CREATE INDEX part_by_output ON message_parts (session, output, from_seq) WHERE output IS NOT NULL;
CREATE INDEX part_by_file ON message_parts (session, file, from_seq, "key") WHERE file IS NOT NULL;
CREATE INDEX part_by_seq ON message_parts (session, from_seq);
CREATE INDEX prompt_by_word ON typed_words (word, bits, session, prompt);
CREATE INDEX entry_by_time ON attempt_entries (at);
CREATE INDEX tally_by_block ON session_tallies (session, block);
CREATE INDEX dead_letter_by_session ON dead_letter_rows (session_id);
CREATE INDEX dead_letter_by_path ON dead_letter_rows (path);
CREATE VIEW compactions AS SELECT session_states.harness, session_states.id AS session_id, attempts.run_id, CASE WHEN (attempts.after_seq IS NULL) THEN attempts.item END AS item_id, CASE WHEN (attempts.after_seq IS NOT NULL) THEN attempts.position END AS seq, attempts.kind, attempts.state, attempts."trigger", attempts.tokens_before, attempts.tokens_after, CASE WHEN attempts.is_estimated THEN 'estimated' ELSE 'reported' END AS tokens_source, attempts.detail, strftime('%Y-%m-%dT%H:%M:%S', attempts."at" / 1000000, 'unixepoch') || printf('.%06dZ', attempts."at" % 1000000) AS at, session_states.host, coalesce(attempts.model, session_states.model) AS model, coalesce(session_states.waiting, session_states.awaited_id, session_states.lacks) IS NOT NULL OR session_states.refused_lines > 0 AS partial_coverage, session_states.project, session_states.agent_version, attempts.duration_ms, attempts.rereads, attempts.reread_tokens, attempts.cost_usd 
FROM attempt_entries JOIN session_states ON session_states.pk = attempt_entries.session JOIN attempts ON attempts.session = attempt_entries.session AND attempts.item = attempt_entries.item 
WHERE attempt_entries.state IN ('compacted', 'noop', 'failed', 'aborted') AND attempt_entries.is_copy = 0;
CREATE VIEW runs AS SELECT session_states.id AS session_id, run_rows.run_id, run_rows.first_seq, run_rows.seq, run_rows.outcome, run_rows.messages, run_rows.tokens, strftime('%Y-%m-%dT%H:%M:%S', run_rows."started_at" / 1000000, 'unixepoch') || printf('.%06dZ', run_rows."started_at" % 1000000) AS started_at, strftime('%Y-%m-%dT%H:%M:%S', run_rows."ended_at" / 1000000, 'unixepoch') || printf('.%06dZ', run_rows."ended_at" % 1000000) AS ended_at, session_states.harness, run_rows.reported_tokens 
FROM run_rows JOIN session_states ON session_states.pk = run_rows.session;
CREATE VIEW run_messages AS SELECT session_states.id AS session_id, run_rows.run_id, row_number() OVER (PARTITION BY session_states.id, session_states.harness, run_rows.run_id ORDER BY message_rows."key") - 1 AS position, message_rows.role, message_rows.body || coalesce((SELECT body_ends.body 
FROM body_ends 
WHERE body_ends.session = message_rows.session AND body_ends.digest = message_rows.end_digest), '') AS message, session_states.harness 
FROM session_states JOIN run_rows ON run_rows.session = session_states.pk JOIN message_rows ON message_rows.session = session_states.pk AND message_rows.from_seq <= run_rows.seq AND run_rows.seq < message_rows.to_seq;
CREATE VIEW model_calls AS SELECT session_states.harness, session_states.id AS session_id, context_samples.run_id, context_samples.seq, context_samples.input_seq, strftime('%Y-%m-%dT%H:%M:%S', context_samples."at" / 1000000, 'unixepoch') || printf('.%06dZ', context_samples."at" % 1000000) AS at, coalesce(context_samples.model, session_states.model) AS model, context_samples.input_tokens, context_samples.output_tokens, context_samples.cache_read_tokens, context_samples.cache_write_tokens, context_samples.estimated_tokens, session_states.host, session_states.project, session_states.agent_version 
FROM context_samples JOIN session_states ON session_states.pk = context_samples.session 
WHERE context_samples.is_call = 1 AND context_samples.is_call = 1 AND NOT (context_samples.is_copied IS NOT 0 AND (EXISTS (SELECT * 
FROM context_samples AS twin, session_states AS twin_session 
WHERE twin.fingerprint = context_samples.fingerprint AND twin_session.pk = twin.session AND (twin.is_copied IS 1, twin.input_tokens IS NULL, twin_session.name, twin_session.id) < (context_samples.is_copied IS 1, context_samples.input_tokens IS NULL, session_states.name, session_states.id))));
CREATE VIEW sessions AS SELECT session_states.harness AS harness, session_states.id AS session_id, session_states.name AS name, session_states.host AS host, session_states.model AS model, session_states.kiso_version AS kiso_version, (session_states.next_seq - CASE session_states.harness WHEN 'kiso' THEN 0 WHEN 'claude-code' THEN 1 WHEN 'codex' THEN 1 WHEN 'pi' THEN 1 END) + coalesce(coverage_notes.waiting_events, 0) AS events, CASE WHEN (CASE session_states.harness WHEN 'kiso' THEN 0 WHEN 'claude-code' THEN 1 WHEN 'codex' THEN 1 WHEN 'pi' THEN 1 END IS NOT NULL) THEN (SELECT count(*) AS count_1 
FROM run_rows 
WHERE run_rows.session = session_states.pk) END AS runs, (SELECT count(*) AS count_2 
FROM attempts 
WHERE attempts.session = session_states.pk AND attempts.state IN ('compacted', 'noop', 'failed', 'aborted')) AS compactions, strftime('%Y-%m-%dT%H:%M:%S', session_states."first_at" / 1000000, 'unixepoch') || printf('.%06dZ', session_states."first_at" % 1000000) AS first_at, strftime('%Y-%m-%dT%H:%M:%S', session_states."last_at" / 1000000, 'unixepoch') || printf('.%06dZ', session_states."last_at" % 1000000) AS last_at, CASE WHEN (coalesce(session_states.waiting, session_states.awaited_id, session_states.lacks) IS NOT NULL OR session_states.refused_lines > 0) THEN 'partial' ELSE 'complete' END AS coverage, coalesce(coverage_notes.missing_seqs, '[]') AS missing_seqs, session_states.retention = 'pruned' AS pruned, coverage_notes.note AS note, session_states.file AS file, session_states.title AS title, session_states.project AS project, session_states.agent_version AS agent_version, session_states.parent_id AS parent_id, (SELECT count(*) AS count_3 
FROM context_samples 
WHERE context_samples.session = session_states.pk AND context_samples.is_call = 1 AND NOT (context_samples.is_copied IS NOT 0 AND (EXISTS (SELECT * 
FROM context_samples AS twin, session_states AS twin_session 
WHERE twin.fingerprint = context_samples.fingerprint AND twin_session.pk = twin.session AND (twin.is_copied IS 1, twin.input_tokens IS NULL, twin_session.name, twin_session.id) < (context_samples.is_copied IS 1, context_samples.input_tokens IS NULL, session_states.name, session_states.id))))) AS calls, session_states.is_figures_only AS figures_only 
FROM session_states LEFT OUTER JOIN coverage_notes ON coverage_notes.session = session_states.pk 
WHERE session_states.retention != 'forgotten';
CREATE VIEW session_messages AS SELECT paired.harness, paired.session_id, min(paired.seq) AS added_seq, nullif(max(paired.seq), 2147483647) AS removed_seq, paired.role, paired.tokens, paired.body AS message 
FROM (SELECT netted.harness AS harness, netted.session_id AS session_id, netted.role AS role, netted.body AS body, netted.tokens AS tokens, netted.seq AS seq, netted.moment AS moment, netted.step AS step, netted.net AS net, netted.nth AS nth, row_number() OVER (PARTITION BY netted.session_id, netted.harness, netted.body, netted.step ORDER BY netted.seq) AS turn 
FROM (SELECT steps.harness AS harness, steps.session_id AS session_id, steps.role AS role, steps.body AS body, steps.tokens AS tokens, steps.seq AS seq, steps.moment AS moment, steps.step AS step, sum(steps.step) OVER (PARTITION BY steps.session_id, steps.harness, steps.body, steps.moment) AS net, row_number() OVER (PARTITION BY steps.session_id, steps.harness, steps.body, steps.moment, steps.step ORDER BY steps.seq) AS nth 
FROM (SELECT session_states.harness AS harness, session_states.id AS session_id, message_rows.role AS role, message_rows.body || coalesce((SELECT body_ends.body 
FROM body_ends 
WHERE body_ends.session = message_rows.session AND body_ends.digest = message_rows.end_digest), '') AS body, message_rows.tokens AS tokens, message_rows.from_seq AS seq, coalesce((SELECT CASE WHEN (attempts.after_seq >= message_rows.from_seq) THEN attempts.position END AS anon_1 
FROM attempts 
WHERE attempts.session = message_rows.session AND attempts.position <= message_rows.from_seq ORDER BY attempts.position DESC
 LIMIT 1 OFFSET 0), message_rows.from_seq) AS moment, 1 AS step 
FROM session_states JOIN message_rows ON message_rows.session = session_states.pk 
WHERE NOT (message_rows.role = 'assistant' AND message_rows.to_seq <= coalesce((SELECT context_samples.reply_seq 
FROM context_samples 
WHERE context_samples.session = message_rows.session AND context_samples.seq <= message_rows.from_seq AND context_samples.is_call = 1 ORDER BY context_samples.seq DESC
 LIMIT 1 OFFSET 0), 0)) UNION ALL SELECT session_states.harness AS harness, session_states.id AS session_id, message_rows.role AS role, message_rows.body || coalesce((SELECT body_ends.body 
FROM body_ends 
WHERE body_ends.session = message_rows.session AND body_ends.digest = message_rows.end_digest), '') AS body, message_rows.tokens AS tokens, message_rows.to_seq AS seq, coalesce((SELECT CASE WHEN (attempts.after_seq >= message_rows.to_seq) THEN attempts.position END AS anon_2 
FROM attempts 
WHERE attempts.session = message_rows.session AND attempts.position <= message_rows.to_seq ORDER BY attempts.position DESC
 LIMIT 1 OFFSET 0), message_rows.to_seq) AS moment, -1 AS step 
FROM session_states JOIN message_rows ON message_rows.session = session_states.pk 
WHERE NOT (message_rows.role = 'assistant' AND message_rows.to_seq <= coalesce((SELECT context_samples.reply_seq 
FROM context_samples 
WHERE context_samples.session = message_rows.session AND context_samples.seq <= message_rows.from_seq AND context_samples.is_call = 1 ORDER BY context_samples.seq DESC
 LIMIT 1 OFFSET 0), 0))) AS steps) AS netted 
WHERE netted.nth <= netted.net * netted.step) AS paired GROUP BY paired.session_id, paired.harness, paired.body, paired.turn, paired.role, paired.tokens;
DELETE FROM "sqlite_sequence";
COMMIT;
