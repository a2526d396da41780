-- A login for Grafana that can only select from the views without a log's text.
-- Run it as a superuser, with psql 15 or later and GRAFANA_DB_PASSWORD set. It can be run again.
\set ON_ERROR_STOP on
\getenv password GRAFANA_DB_PASSWORD

-- The first worker to start makes the views, or adds those that an older store lacks.
SET statement_timeout = '30min';
\echo Waiting for a worker to make the store
DO $$
BEGIN
    WHILE (SELECT count(*) FROM pg_views WHERE schemaname = current_schema
           AND viewname IN ('compactions', 'runs', 'model_calls')) < 3 LOOP
        PERFORM pg_sleep(1);
        COMMIT;
    END LOOP;
END $$;

BEGIN;
SELECT 'CREATE ROLE pipeline_grafana' WHERE to_regrole('pipeline_grafana') IS NULL \gexec
ALTER ROLE pipeline_grafana LOGIN PASSWORD :'password';
SELECT current_schema AS schema \gset
REVOKE ALL ON ALL TABLES IN SCHEMA :"schema" FROM pipeline_grafana;
-- Every role may make temporary tables, unless that is taken from all but the database's owner.
REVOKE TEMPORARY ON DATABASE :"DBNAME" FROM PUBLIC;
GRANT USAGE ON SCHEMA :"schema" TO pipeline_grafana;
GRANT SELECT ON compactions, runs, model_calls TO pipeline_grafana;
COMMIT;
