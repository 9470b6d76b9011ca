--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: refuse_change(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.refuse_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
  raise exception '% is append-only', tg_table_name;
end $$;


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: admin_invitations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.admin_invitations (
    code_hash text NOT NULL
);


--
-- Name: card_sets; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.card_sets (
    hash text NOT NULL,
    game text NOT NULL,
    cards json NOT NULL
);


--
-- Name: commits; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.commits (
    match_id text NOT NULL,
    number integer NOT NULL,
    first_seq integer NOT NULL,
    at bigint NOT NULL,
    node text NOT NULL,
    cause json NOT NULL,
    events json NOT NULL,
    prompt json,
    wake_at bigint
);


--
-- Name: disputes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.disputes (
    id text NOT NULL,
    match_id text NOT NULL,
    chain integer NOT NULL,
    seq integer NOT NULL,
    seat integer NOT NULL,
    user_id text NOT NULL,
    text text NOT NULL,
    at bigint NOT NULL,
    finding text,
    urgency bigint,
    claimed_by text,
    claimed_until bigint,
    verdict_id text
);


--
-- Name: match_seats; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.match_seats (
    match_id text NOT NULL,
    seat integer NOT NULL,
    user_id text,
    bot text,
    game text NOT NULL,
    listed boolean NOT NULL,
    started_at bigint NOT NULL,
    place integer,
    won boolean,
    departure text,
    left_ranked_at bigint,
    result_number integer,
    rating_before integer,
    rating_after integer
);


--
-- Name: matches; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.matches (
    id text NOT NULL,
    table_id text NOT NULL,
    game text NOT NULL,
    rules_version integer NOT NULL,
    card_set text NOT NULL,
    seed text NOT NULL,
    commitment text NOT NULL,
    nonces json NOT NULL,
    clock json NOT NULL,
    ranked boolean NOT NULL,
    visibility text NOT NULL,
    started_at bigint NOT NULL,
    ended_at bigint,
    rated text,
    result_number integer,
    pair text,
    finish json,
    voided boolean DEFAULT false NOT NULL
);


--
-- Name: measures; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.measures (
    id text NOT NULL,
    kind text NOT NULL,
    by_id text NOT NULL,
    at bigint NOT NULL,
    note text NOT NULL,
    user_id text,
    match_id text,
    table_id text,
    until bigint,
    former_name text,
    former_key text,
    reversed_at bigint
);


--
-- Name: messages; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.messages (
    id bigint NOT NULL,
    table_id text NOT NULL,
    user_id text NOT NULL,
    at bigint NOT NULL,
    text text,
    reaction text,
    audience_of text,
    hidden_by text
);


--
-- Name: messages_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.messages ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.messages_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: migrations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.migrations (
    id integer NOT NULL,
    "timestamp" bigint NOT NULL,
    name character varying NOT NULL
);


--
-- Name: migrations_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.migrations_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: migrations_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.migrations_id_seq OWNED BY public.migrations.id;


--
-- Name: moderation_log; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.moderation_log (
    id bigint NOT NULL,
    at bigint NOT NULL,
    by_id text NOT NULL,
    action text NOT NULL,
    subject json NOT NULL
);


--
-- Name: moderation_log_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.moderation_log ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.moderation_log_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: nodes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.nodes (
    id text NOT NULL,
    started_at bigint NOT NULL
);


--
-- Name: observations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.observations (
    id bigint NOT NULL,
    match_id text NOT NULL,
    kind text NOT NULL,
    seat integer,
    node text NOT NULL,
    at bigint NOT NULL,
    ms integer NOT NULL
);


--
-- Name: observations_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.observations ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.observations_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: queue_entries; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.queue_entries (
    user_id text NOT NULL,
    game text NOT NULL,
    rating integer NOT NULL,
    joined_at bigint NOT NULL,
    table_id text
);


--
-- Name: ratings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.ratings (
    user_id text NOT NULL,
    game text NOT NULL,
    mu double precision NOT NULL,
    sigma double precision NOT NULL,
    rating integer NOT NULL,
    provisional boolean NOT NULL,
    matches integer NOT NULL,
    wins integer NOT NULL,
    last_played_at bigint NOT NULL,
    statistics json NOT NULL
);


--
-- Name: records; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.records (
    match_id text NOT NULL,
    document text NOT NULL
);


--
-- Name: refolds; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.refolds (
    game text NOT NULL,
    from_index integer NOT NULL
);


--
-- Name: refused_attempts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.refused_attempts (
    id bigint NOT NULL,
    match_id text NOT NULL,
    seat integer NOT NULL,
    command_id text NOT NULL,
    prompt text NOT NULL,
    command json NOT NULL,
    node text NOT NULL,
    arrived_at bigint NOT NULL,
    outcome text NOT NULL,
    rule text,
    judged_at_seq integer NOT NULL,
    open_prompt text,
    CONSTRAINT refused_attempts_outcome_check CHECK ((outcome = ANY (ARRAY['stale'::text, 'illegal'::text])))
);


--
-- Name: refused_attempts_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.refused_attempts ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.refused_attempts_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: remarks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.remarks (
    match_id text NOT NULL,
    seat integer NOT NULL,
    number integer NOT NULL,
    after_seq integer NOT NULL,
    at bigint NOT NULL,
    line text,
    text text,
    hidden_by text
);


--
-- Name: reports; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.reports (
    id bigint NOT NULL,
    reporter_id text NOT NULL,
    user_id text NOT NULL,
    table_id text NOT NULL,
    message_id bigint NOT NULL,
    note text,
    evidence json NOT NULL,
    at bigint NOT NULL,
    closed_at bigint
);


--
-- Name: reports_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.reports ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.reports_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: rescues; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.rescues (
    match_id text NOT NULL,
    seq integer NOT NULL,
    by_id text NOT NULL,
    of_id text NOT NULL,
    at bigint NOT NULL
);


--
-- Name: sessions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.sessions (
    token_hash text NOT NULL,
    id text NOT NULL,
    user_id text NOT NULL,
    created_at bigint NOT NULL
);


--
-- Name: signing_keys; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.signing_keys (
    number integer NOT NULL,
    public_key text NOT NULL,
    secret_key text NOT NULL
);


--
-- Name: table_members; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.table_members (
    table_id text NOT NULL,
    user_id text NOT NULL,
    waiting_since bigint
);


--
-- Name: table_seats; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.table_seats (
    table_id text NOT NULL,
    seat integer NOT NULL,
    user_id text,
    bot text,
    nonce text,
    ready boolean NOT NULL,
    taken_at bigint NOT NULL
);


--
-- Name: tables; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tables (
    id text NOT NULL,
    game text NOT NULL,
    seat_count integer NOT NULL,
    host_id text,
    card_set text NOT NULL,
    clock json NOT NULL,
    untimed_when_alone boolean NOT NULL,
    visibility text NOT NULL,
    key text NOT NULL,
    ranked boolean NOT NULL,
    ready_by bigint,
    seed text NOT NULL,
    commitment text NOT NULL,
    match_id text,
    last_match_id text,
    touched_at bigint NOT NULL
);


--
-- Name: users; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.users (
    id text NOT NULL,
    name text NOT NULL,
    name_key text,
    password_hash text,
    recovery_hash text,
    created_at bigint NOT NULL,
    role text DEFAULT 'player'::text NOT NULL
);


--
-- Name: migrations id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.migrations ALTER COLUMN id SET DEFAULT nextval('public.migrations_id_seq'::regclass);


--
-- Data for Name: admin_invitations; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: card_sets; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.card_sets VALUES ('3f3ee4f665038c6cbbe0d9e55ce03a3dca9a2a1a1efe5ab8089b08b99b0da101', 'popcorn', '[{"id":"salted","kind":"flavour","count":5,"points":1,"effect":null,"recipe":[],"answers":null,"names":{"en":"Salted","pl":"Słony","pt":"Salgada"},"fromRulebook":["name","kind"]},{"id":"caramel","kind":"flavour","count":5,"points":1,"effect":null,"recipe":[],"answers":null,"names":{"en":"Caramel","pl":"Karmelowy","pt":"Caramelo"},"fromRulebook":["name","kind"]},{"id":"butter","kind":"flavour","count":5,"points":1,"effect":null,"recipe":[],"answers":null,"names":{"en":"Butter","pl":"Maślany","pt":"Manteiga"},"fromRulebook":[]},{"id":"cheese","kind":"flavour","count":5,"points":1,"effect":null,"recipe":[],"answers":null,"names":{"en":"Cheese","pl":"Serowy","pt":"Queijo"},"fromRulebook":[]},{"id":"chilli","kind":"flavour","count":4,"points":1,"effect":null,"recipe":[],"answers":null,"names":{"en":"Chilli","pl":"Chili","pt":"Pimenta"},"fromRulebook":[]},{"id":"chocolate","kind":"flavour","count":4,"points":1,"effect":null,"recipe":[],"answers":null,"names":{"en":"Chocolate","pl":"Czekoladowy","pt":"Chocolate"},"fromRulebook":[]},{"id":"truffle","kind":"flavour","count":3,"points":2,"effect":null,"recipe":[],"answers":null,"names":{"en":"Truffle","pl":"Truflowy","pt":"Trufa"},"fromRulebook":["name","kind"]},{"id":"mega-portion","kind":"vip","count":3,"points":2,"effect":"fill","recipe":[],"answers":null,"names":{"en":"Mega Portion","pl":"Mega Porcja","pt":"Mega Porção"},"fromRulebook":["name"]},{"id":"golden-kernel","kind":"vip","count":1,"points":1,"effect":"rare-flavour","recipe":[],"answers":null,"names":{"en":"Golden Kernel","pl":"Złote Ziarno","pt":"Grão de Ouro"},"fromRulebook":[]},{"id":"backstage-pass","kind":"vip","count":1,"points":0,"effect":"salvage","recipe":[],"answers":null,"names":{"en":"Backstage Pass","pl":"Wejściówka za Kulisy","pt":"Passe dos Bastidores"},"fromRulebook":[]},{"id":"burnt-popcorn","kind":"attack","count":5,"points":0,"effect":"burn","recipe":[],"answers":null,"names":{"en":"Burnt Popcorn","pl":"Przypalony Popcorn","pt":"Pipoca Queimada"},"fromRulebook":["name","kind","effect"]},{"id":"seat-kick","kind":"attack","count":4,"points":0,"effect":"spill","recipe":[],"answers":null,"names":{"en":"Seat Kick","pl":"Kopnięcie w Fotel","pt":"Chute na Poltrona"},"fromRulebook":["name","kind"]},{"id":"sticky-fingers","kind":"attack","count":3,"points":0,"effect":"steal","recipe":[],"answers":null,"names":{"en":"Sticky Fingers","pl":"Lepkie Palce","pt":"Mão Leve"},"fromRulebook":[]},{"id":"butter-extinguisher","kind":"defence","count":3,"points":0,"effect":"extinguish","recipe":[],"answers":null,"names":{"en":"Butter Extinguisher","pl":"Maślana Gaśnica","pt":"Extintor de Manteiga"},"fromRulebook":["name","kind","effect"]},{"id":"butter-smear","kind":"defence","count":3,"points":0,"effect":"deflect","recipe":[],"answers":null,"names":{"en":"Butter Smear","pl":"Przesmarowanie Masłem","pt":"Untada de Manteiga"},"fromRulebook":["name","kind","effect"]},{"id":"drizzle","kind":"action","count":2,"points":1,"effect":"top","recipe":[],"answers":null,"names":{"en":"Drizzle","pl":"Polewa","pt":"Calda"},"fromRulebook":["name","kind"]},{"id":"sprinkles","kind":"action","count":2,"points":1,"effect":"top","recipe":[],"answers":null,"names":{"en":"Sprinkles","pl":"Posypka","pt":"Granulado"},"fromRulebook":["name","kind"]},{"id":"dig-the-popper","kind":"action","count":3,"points":0,"effect":"dig","recipe":[],"answers":null,"names":{"en":"Dig Through the Popper","pl":"Przekop Maszynę Prażącą","pt":"Revirar a Pipoqueira"},"fromRulebook":["name","kind"]},{"id":"ushers-broom","kind":"action","count":3,"points":0,"effect":"sweep","recipe":[],"answers":null,"names":{"en":"Usher''s Broom","pl":"Miotła Biletera","pt":"Vassoura do Lanterninha"},"fromRulebook":[]},{"id":"hands-off","kind":"veto","count":5,"points":0,"effect":null,"recipe":[],"answers":null,"names":{"en":"Hands Off!","pl":"ŁAPY PRECZ!","pt":"Tira a Mão!"},"fromRulebook":["name","kind","effect"]},{"id":"oh-come-on","kind":"counter","count":3,"points":0,"effect":null,"recipe":[],"answers":"hands-off","names":{"en":"Oh, Come On!","pl":"NO WEEEŹ!","pt":"Ah, Qual É!"},"fromRulebook":["name","kind","effect"]},{"id":"not-in-this-cinema","kind":"veto","count":5,"points":0,"effect":null,"recipe":[],"answers":null,"names":{"en":"Not in This Cinema!","pl":"NIE W TYM KINIE!","pt":"Neste Cinema Não!"},"fromRulebook":["name","kind","effect"]},{"id":"yes-in-this-one","kind":"counter","count":3,"points":0,"effect":null,"recipe":[],"answers":"not-in-this-cinema","names":{"en":"Yes, in This One!","pl":"A WŁAŚNIE, ŻE W TYM!","pt":"Neste Cinema Sim!"},"fromRulebook":["name","kind","effect"]},{"id":"salted-caramel","kind":"fusion","count":2,"points":3,"effect":"steal","recipe":["salted","caramel"],"answers":null,"names":{"en":"Salted Caramel","pl":"Solony Karmel","pt":"Caramelo Salgado"},"fromRulebook":["name","kind","recipe"]},{"id":"fudge","kind":"fusion","count":2,"points":3,"effect":"stall","recipe":["caramel","chocolate"],"answers":null,"names":{"en":"Fudge","pl":"Krówka","pt":"Doce de Leite"},"fromRulebook":[]},{"id":"aztec-fire","kind":"fusion","count":2,"points":3,"effect":"scatter","recipe":["chocolate","chilli"],"answers":null,"names":{"en":"Aztec Fire","pl":"Ogień Azteków","pt":"Fogo Asteca"},"fromRulebook":[]},{"id":"nacho","kind":"fusion","count":2,"points":3,"effect":"spill","recipe":["chilli","cheese"],"answers":null,"names":{"en":"Nacho","pl":"Nacho","pt":"Nacho"},"fromRulebook":[]},{"id":"truffle-cheese","kind":"fusion","count":2,"points":4,"effect":"peek","recipe":["cheese","truffle"],"answers":null,"names":{"en":"Truffle Cheese","pl":"Ser Truflowy","pt":"Queijo Trufado"},"fromRulebook":[]},{"id":"truffle-butter","kind":"fusion","count":2,"points":4,"effect":"swap","recipe":["truffle","butter"],"answers":null,"names":{"en":"Truffle Butter","pl":"Masło Truflowe","pt":"Manteiga Trufada"},"fromRulebook":[]},{"id":"cinema-classic","kind":"fusion","count":2,"points":3,"effect":"bounce","recipe":["butter","salted"],"answers":null,"names":{"en":"Cinema Classic","pl":"Kinowy Klasyk","pt":"Clássica do Cinema"},"fromRulebook":[]}]');
INSERT INTO public.card_sets VALUES ('2284a00d355041cca03e5b8290c39482e5b95ad978608753ff514e8debb060fe', 'happy-hour', '[{"id":"pizza","kind":"main","count":3,"points":2,"damage":{"heart":1,"liver":0,"stomach":1,"star":0},"effect":"banquet","names":{"en":"Pizza","pl":"Pizza","pt":"Pizza"},"fromRulebook":["name","kind","effect"]},{"id":"feijoada","kind":"main","count":3,"points":4,"damage":{"heart":1,"liver":0,"stomach":2,"star":1},"effect":null,"names":{"en":"Feijoada","pl":"Feijoada","pt":"Feijoada"},"fromRulebook":[]},{"id":"picanha","kind":"main","count":3,"points":3,"damage":{"heart":2,"liver":0,"stomach":0,"star":0},"effect":null,"names":{"en":"Picanha Steak","pl":"Stek Picanha","pt":"Picanha"},"fromRulebook":[]},{"id":"x-tudo","kind":"main","count":3,"points":4,"damage":{"heart":2,"liver":1,"stomach":1,"star":0},"effect":null,"names":{"en":"Everything Burger","pl":"Burger ze Wszystkim","pt":"X-Tudo"},"fromRulebook":[]},{"id":"figado-acebolado","kind":"main","count":3,"points":3,"damage":{"heart":0,"liver":1,"stomach":0,"star":1},"effect":null,"names":{"en":"Liver and Onions","pl":"Wątróbka z Cebulą","pt":"Fígado Acebolado"},"fromRulebook":[]},{"id":"calabresa","kind":"portion","count":4,"points":2,"damage":{"heart":1,"liver":0,"stomach":0,"star":0},"effect":null,"names":{"en":"Calabresa Sausage","pl":"Kiełbasa Calabresa","pt":"Calabresa"},"fromRulebook":["name","kind","effect"]},{"id":"pastel","kind":"portion","count":4,"points":2,"damage":{"heart":0,"liver":0,"stomach":1,"star":0},"effect":null,"names":{"en":"Fried Pastel","pl":"Smażony Pastel","pt":"Pastel"},"fromRulebook":["name","kind","effect"]},{"id":"bacon","kind":"side","count":4,"points":1,"damage":{"heart":1,"liver":0,"stomach":0,"star":0},"effect":"irresistible","names":{"en":"Bacon","pl":"Boczek","pt":"Bacon"},"fromRulebook":["name","kind","effect"]},{"id":"batata-frita","kind":"side","count":4,"points":1,"damage":{"heart":1,"liver":0,"stomach":0,"star":0},"effect":null,"names":{"en":"Chips","pl":"Frytki","pt":"Batata Frita"},"fromRulebook":[]},{"id":"farofa","kind":"side","count":4,"points":1,"damage":{"heart":0,"liver":0,"stomach":1,"star":0},"effect":null,"names":{"en":"Farofa","pl":"Farofa","pt":"Farofa"},"fromRulebook":[]},{"id":"torresmo","kind":"side","count":3,"points":2,"damage":{"heart":1,"liver":0,"stomach":1,"star":0},"effect":null,"names":{"en":"Pork Scratchings","pl":"Skwarki","pt":"Torresmo"},"fromRulebook":[]},{"id":"pimenta","kind":"side","count":4,"points":2,"damage":{"heart":0,"liver":0,"stomach":0,"star":1},"effect":null,"names":{"en":"Hot Sauce","pl":"Ostry Sos","pt":"Pimenta"},"fromRulebook":[]},{"id":"ovo-colorido","kind":"side","count":3,"points":1,"damage":{"heart":0,"liver":0,"stomach":1,"star":0},"effect":null,"names":{"en":"Pickled Egg","pl":"Jajko Marynowane","pt":"Ovo Colorido"},"fromRulebook":[]},{"id":"vinagrete","kind":"side","count":3,"points":1,"damage":{"heart":0,"liver":0,"stomach":0,"star":0},"effect":null,"names":{"en":"Vinaigrette","pl":"Winegret","pt":"Vinagrete"},"fromRulebook":[]},{"id":"cerveja","kind":"drink","count":6,"points":1,"damage":{"heart":0,"liver":1,"stomach":0,"star":0},"effect":null,"names":{"en":"Beer","pl":"Piwo","pt":"Cerveja"},"fromRulebook":[]},{"id":"caipirinha","kind":"drink","count":4,"points":2,"damage":{"heart":0,"liver":2,"stomach":0,"star":0},"effect":null,"names":{"en":"Caipirinha","pl":"Caipirinha","pt":"Caipirinha"},"fromRulebook":[]},{"id":"cachaca","kind":"drink","count":3,"points":3,"damage":{"heart":0,"liver":3,"stomach":0,"star":0},"effect":null,"names":{"en":"Cachaça","pl":"Cachaça","pt":"Cachaça"},"fromRulebook":[]},{"id":"refrigerante","kind":"drink","count":3,"points":1,"damage":{"heart":0,"liver":0,"stomach":1,"star":0},"effect":null,"names":{"en":"Fizzy Drink","pl":"Oranżada","pt":"Refrigerante"},"fromRulebook":[]},{"id":"pudim","kind":"dessert","count":4,"points":1,"damage":{"heart":0,"liver":1,"stomach":0,"star":0},"effect":null,"names":{"en":"Flan","pl":"Pudim","pt":"Pudim"},"fromRulebook":[]},{"id":"brigadeiro","kind":"dessert","count":4,"points":2,"damage":{"heart":0,"liver":0,"stomach":1,"star":0},"effect":null,"names":{"en":"Brigadeiro","pl":"Brigadeiro","pt":"Brigadeiro"},"fromRulebook":[]},{"id":"doce-de-ameixa","kind":"dessert","count":3,"points":2,"damage":{"heart":0,"liver":0,"stomach":0,"star":1},"effect":null,"names":{"en":"Prune Compote","pl":"Kompot Śliwkowy","pt":"Doce de Ameixa"},"fromRulebook":[]},{"id":"water","kind":"water","count":5,"points":0,"damage":{"heart":0,"liver":0,"stomach":0,"star":0},"effect":null,"names":{"en":"Water","pl":"Woda","pt":"Água"},"fromRulebook":["name","kind","effect"]},{"id":"friend","kind":"friend","count":4,"points":0,"damage":{"heart":0,"liver":0,"stomach":0,"star":0},"effect":null,"names":{"en":"Can I Bring a Friend?","pl":"Mogę Kogoś Zabrać?","pt":"Posso Chamar um(a) Amigo(a)?"},"fromRulebook":["name","kind","effect"]},{"id":"salad","kind":"salad","count":6,"points":0,"damage":{"heart":0,"liver":0,"stomach":0,"star":0},"effect":null,"names":{"en":"Salad","pl":"Sałatka","pt":"Salada"},"fromRulebook":["name","kind","effect"]},{"id":"vomitol","kind":"remedy","count":1,"points":0,"damage":{"heart":0,"liver":0,"stomach":1,"star":0},"effect":"purge","names":{"en":"Vomitol","pl":"Vomitol","pt":"Vomitol"},"fromRulebook":["name","kind","count","effect","damage"]},{"id":"figonovon","kind":"remedy","count":1,"points":0,"damage":{"heart":0,"liver":0,"stomach":2,"star":0},"effect":"shield-liver","names":{"en":"Figonovon","pl":"Figonovon","pt":"Figonovon"},"fromRulebook":["name","kind","count","effect","damage"]},{"id":"buscazia","kind":"remedy","count":1,"points":0,"damage":{"heart":0,"liver":0,"stomach":0,"star":0},"effect":"shield-heart","names":{"en":"Buscazia","pl":"Buscazia","pt":"Buscazia"},"fromRulebook":["name","kind","count","effect","damage"]},{"id":"broxantol","kind":"remedy","count":1,"points":0,"damage":{"heart":1,"liver":0,"stomach":0,"star":0},"effect":"shield-stomach","names":{"en":"Broxantol","pl":"Broxantol","pt":"Broxantol"},"fromRulebook":["name","kind","count","effect","damage"]}]');


--
-- Data for Name: commits; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 0, 1, 1798183010819, 'un66j9tjjvckju5p', '{"kind":"start"}', '[{"type":"MatchStarted","game":"popcorn","rulesVersion":1,"cardSet":"3f3ee4f665038c6cbbe0d9e55ce03a3dca9a2a1a1efe5ab8089b08b99b0da101","seats":4,"clock":{"moveMs":30000,"windowMs":50,"sealed":true,"botMs":25},"ranked":true},{"type":"DeckShuffled","count":80,"cards":["butter-extinguisher","butter","mega-portion","caramel","caramel","dig-the-popper","yes-in-this-one","caramel","cheese","golden-kernel","not-in-this-cinema","seat-kick","butter-smear","seat-kick","seat-kick","hands-off","truffle","butter","seat-kick","not-in-this-cinema","cheese","hands-off","chilli","chocolate","drizzle","sprinkles","butter","burnt-popcorn","chocolate","sprinkles","cheese","chocolate","sticky-fingers","hands-off","cheese","hands-off","oh-come-on","yes-in-this-one","burnt-popcorn","ushers-broom","backstage-pass","dig-the-popper","drizzle","salted","butter-smear","ushers-broom","sticky-fingers","not-in-this-cinema","hands-off","oh-come-on","not-in-this-cinema","yes-in-this-one","salted","mega-portion","butter-extinguisher","chilli","burnt-popcorn","chocolate","cheese","truffle","sticky-fingers","caramel","butter-extinguisher","truffle","salted","butter-smear","dig-the-popper","not-in-this-cinema","burnt-popcorn","chilli","salted","butter","salted","ushers-broom","burnt-popcorn","butter","chilli","mega-portion","caramel","oh-come-on"]},{"type":"HandDealt","seat":0,"count":5,"cards":["butter","butter-extinguisher","caramel","caramel","mega-portion"]},{"type":"HandDealt","seat":1,"count":5,"cards":["caramel","cheese","dig-the-popper","golden-kernel","yes-in-this-one"]},{"type":"HandDealt","seat":2,"count":5,"cards":["butter-smear","not-in-this-cinema","seat-kick","seat-kick","seat-kick"]},{"type":"HandDealt","seat":3,"count":5,"cards":["butter","hands-off","not-in-this-cinema","seat-kick","truffle"]},{"type":"TurnStarted","seat":3}]', '{"id":"1","deadline":1798183040819}', 1798183040819);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 1, 8, 1798183011006, 'un66j9tjjvckju5p', '{"kind":"command","seat":3,"id":"14cacb97-7a8f-48ff-acf5-cbfa9d31f5b4","by":"person","prompt":"1","command":{"type":"play","card":"truffle"},"arrivedAt":1798183011006}', '[{"type":"CardPlayed","card":"truffle","seat":3},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"2","deadline":1798183011056}', 1798183011061);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 2, 10, 1798183011068, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":3,"card":"truffle"},{"type":"CardDrawn","seat":3,"card":"cheese","move":2},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"3","deadline":1798183041068}', 1798183041068);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 3, 14, 1798183011113, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"8e2533a5-b161-4116-860e-d635507d4d1b","by":"person","prompt":"3","command":{"type":"draw"},"arrivedAt":1798183011113}', '[{"type":"CardDrawn","seat":0,"card":"hands-off","move":1},{"type":"CardDrawn","seat":0,"card":"chilli","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"4","deadline":1798183041113}', 1798183041113);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 4, 18, 1798183011159, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"9b566715-42e4-4428-a0cb-24bee1eefb3a","by":"person","prompt":"4","command":{"type":"play","card":"golden-kernel"},"arrivedAt":1798183011159}', '[{"type":"CardPlayed","card":"golden-kernel","seat":1},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"5","deadline":1798183011209}', 1798183011214);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 5, 20, 1798183011224, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":1,"card":"golden-kernel"},{"type":"CardDrawn","seat":1,"card":"chocolate","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"6","deadline":1798183041224}', 1798183041224);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 6, 24, 1798183011267, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"1b575f6d-9328-4648-8bbd-83b1b74d1a78","by":"person","prompt":"6","command":{"type":"play","card":"seat-kick","target":3},"arrivedAt":1798183011267}', '[{"type":"CardPlayed","card":"seat-kick","target":3,"seat":2},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"7","deadline":1798183011317}', 1798183011322);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 7, 26, 1798183011296, 'un66j9tjjvckju5p', '{"kind":"command","seat":3,"id":"1adfc46a-dc4e-4d39-b4fb-e624b4c8f22f","by":"person","prompt":"7","command":{"type":"veto","card":"hands-off"},"arrivedAt":1798183011296}', '[{"type":"VetoThrown","seat":3,"card":"hands-off"},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"8","deadline":1798183011346}', 1798183011351);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 8, 28, 1798183011357, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"MoveStopped","seat":2,"card":"seat-kick","veto":"hands-off"},{"type":"CardDrawn","seat":2,"card":"drizzle","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"9","deadline":1798183041357}', 1798183041357);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 9, 32, 1798183011400, 'un66j9tjjvckju5p', '{"kind":"command","seat":3,"id":"8a5d29e1-8899-4de1-b3be-338766e8d447","by":"person","prompt":"9","command":{"type":"play","card":"cheese"},"arrivedAt":1798183011400}', '[{"type":"CardPlayed","card":"cheese","seat":3},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"10","deadline":1798183011450}', 1798183011455);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 10, 34, 1798183011461, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":3,"card":"cheese"},{"type":"CardDrawn","seat":3,"card":"sprinkles","move":2},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"11","deadline":1798183041461}', 1798183041461);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 11, 38, 1798183011483, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"e87220a0-9e20-423d-b924-703367c340d8","by":"person","prompt":"11","command":{"type":"play","card":"mega-portion"},"arrivedAt":1798183011482}', '[{"type":"CardPlayed","card":"mega-portion","seat":0},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"12","deadline":1798183011533}', 1798183011538);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 12, 40, 1798183011546, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":0,"card":"mega-portion"},{"type":"CardDrawn","seat":0,"card":"butter","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"13","deadline":1798183041546}', 1798183041546);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 13, 44, 1798183011632, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"f3e5cdca-4489-4898-a420-49f3c2e3846c","by":"person","prompt":"13","command":{"type":"play","card":"chocolate"},"arrivedAt":1798183011632}', '[{"type":"CardPlayed","card":"chocolate","seat":1},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"14","deadline":1798183011682}', 1798183011687);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 14, 46, 1798183011704, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":1,"card":"chocolate"},{"type":"CardDrawn","seat":1,"card":"burnt-popcorn","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"15","deadline":1798183041704}', 1798183041704);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 15, 50, 1798183011805, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"ebeeed71-5471-41c4-9921-4830f3d67da0","by":"person","prompt":"15","command":{"type":"play","card":"seat-kick","target":0},"arrivedAt":1798183011805}', '[{"type":"CardPlayed","card":"seat-kick","target":0,"seat":2},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"16","deadline":1798183011855}', 1798183011860);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 16, 52, 1798183011839, 'un66j9tjjvckju5p', '{"kind":"command","seat":3,"id":"de97a9b4-61ce-494d-be05-6a2a987cb596","by":"person","prompt":"16","command":{"type":"veto","card":"not-in-this-cinema"},"arrivedAt":1798183011839}', '[{"type":"VetoThrown","seat":3,"card":"not-in-this-cinema"},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"17","deadline":1798183011889}', 1798183011894);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 17, 54, 1798183011904, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"516a3a3a-57c9-4dd7-8508-c89216e8a09d","by":"person","prompt":"17","command":{"type":"counter","card":"yes-in-this-one"},"arrivedAt":1798183011904}', '[{"type":"VetoCountered","seat":1,"card":"yes-in-this-one","veto":"not-in-this-cinema"},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"18","deadline":1798183011954}', 1798183011959);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 18, 56, 1798183011977, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"SlotTrashed","seat":0,"slot":0,"card":"mega-portion","toppings":[]},{"type":"CardSpent","seat":2,"card":"seat-kick"},{"type":"CardDrawn","seat":2,"card":"chocolate","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"19","deadline":1798183041977}', 1798183041977);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 19, 61, 1798183012079, 'un66j9tjjvckju5p', '{"kind":"command","seat":3,"id":"1ba76264-578a-45af-9082-9d79815882ba","by":"person","prompt":"19","command":{"type":"fuse","fusion":"truffle-cheese","slots":[0,1],"target":2},"arrivedAt":1798183012079}', '[{"type":"FusionDeclared","slots":[0,1],"target":2,"seat":3,"card":"truffle-cheese"},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"20","deadline":1798183012129}', 1798183012134);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 20, 63, 1798183012142, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"FusionCompleted","seat":3,"card":"truffle-cheese","slots":[0,1]},{"type":"HandPeeked","seat":3,"target":2,"cards":["butter-smear","chocolate","drizzle","not-in-this-cinema","seat-kick"]},{"type":"CardDrawn","seat":3,"card":"sprinkles","move":2},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"21","deadline":1798183042142}', 1798183042142);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 21, 68, 1798183012166, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"4fe1777a-8766-4d04-8ba8-adccc17284bb","by":"person","prompt":"21","command":{"type":"play","card":"butter"},"arrivedAt":1798183012166}', '[{"type":"CardPlayed","card":"butter","seat":0},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"22","deadline":1798183012216}', 1798183012221);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 22, 70, 1798183012213, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"eafdee9b-efbd-4a31-a29c-babb1d9a8d61","by":"person","prompt":"22","command":{"type":"veto","card":"not-in-this-cinema"},"arrivedAt":1798183012213}', '[{"type":"VetoThrown","seat":2,"card":"not-in-this-cinema"},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"23","deadline":1798183012263}', 1798183012268);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 23, 72, 1798183012312, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"MoveStopped","seat":0,"card":"butter","veto":"not-in-this-cinema"},{"type":"CardDrawn","seat":0,"card":"cheese","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"24","deadline":1798183042312}', 1798183042312);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 24, 76, 1798183012465, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"18362447-5fd4-42ba-90d7-a71f6ea50aef","by":"person","prompt":"24","command":{"type":"play","card":"cheese"},"arrivedAt":1798183012465}', '[{"type":"CardPlayed","card":"cheese","seat":1},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"25","deadline":1798183012515}', 1798183012520);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 25, 78, 1798183012527, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":1,"card":"cheese"},{"type":"CardDrawn","seat":1,"card":"chocolate","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"26","deadline":1798183042527}', 1798183042527);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 26, 82, 1798183012592, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"fb50ac54-8fa6-430e-bdd1-e6543e583153","by":"person","prompt":"26","command":{"type":"play","card":"seat-kick","target":1},"arrivedAt":1798183012592}', '[{"type":"CardPlayed","card":"seat-kick","target":1,"seat":2},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"27","deadline":1798183012642}', 1798183012647);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 27, 84, 1798183012651, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"SlotTrashed","seat":1,"slot":2,"card":"cheese","toppings":[]},{"type":"CardSpent","seat":2,"card":"seat-kick"},{"type":"CardDrawn","seat":2,"card":"sticky-fingers","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"28","deadline":1798183042651}', 1798183042651);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 28, 89, 1798183012741, 'un66j9tjjvckju5p', '{"kind":"command","seat":3,"id":"213de33e-9485-45d3-9baa-8d28b5e74ead","by":"person","prompt":"28","command":{"type":"draw"},"arrivedAt":1798183012741}', '[{"type":"CardDrawn","seat":3,"card":"hands-off","move":1},{"type":"CardDrawn","seat":3,"card":"cheese","move":2},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"29","deadline":1798183042741}', 1798183042741);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 29, 93, 1798183012824, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"999ea081-90a9-4c80-8d3d-6598a84f6e10","by":"person","prompt":"29","command":{"type":"play","card":"caramel"},"arrivedAt":1798183012824}', '[{"type":"CardPlayed","card":"caramel","seat":0},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"30","deadline":1798183012874}', 1798183012879);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 30, 95, 1798183012873, 'un66j9tjjvckju5p', '{"kind":"command","seat":3,"id":"0f52498a-b6c2-4c91-8bf1-49faf2eb25e0","by":"person","prompt":"30","command":{"type":"veto","card":"hands-off"},"arrivedAt":1798183012873}', '[{"type":"VetoThrown","seat":3,"card":"hands-off"},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"31","deadline":1798183012923}', 1798183012928);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 32, 101, 1798183012989, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"b3eab03f-9271-4acd-92c4-2872e159ce6b","by":"person","prompt":"32","command":{"type":"play","card":"dig-the-popper"},"arrivedAt":1798183012989}', '[{"type":"CardPlayed","card":"dig-the-popper","seat":1},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"33","deadline":1798183013039}', 1798183013044);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 33, 103, 1798183013053, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"CardDug","seat":1,"card":"oh-come-on"},{"type":"CardDug","seat":1,"card":"yes-in-this-one"},{"type":"CardDug","seat":1,"card":"burnt-popcorn"},{"type":"KeepAsked","seat":1}]', '{"id":"34","deadline":1798183043053}', 1798183043053);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 45, 143, 1798183013877, 'un66j9tjjvckju5p', '{"kind":"command","seat":3,"id":"abcb5824-67dd-4c53-ba34-74c2b9139a80","by":"person","prompt":"45","command":{"type":"play","card":"cheese"},"arrivedAt":1798183013877}', '[{"type":"CardPlayed","card":"cheese","seat":3},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"46","deadline":1798183013927}', 1798183013932);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 46, 145, 1798183013948, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":3,"card":"cheese"},{"type":"CardDrawn","seat":3,"card":"not-in-this-cinema","move":2},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"47","deadline":1798183043948}', 1798183043948);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 54, 170, 1798183014416, 'un66j9tjjvckju5p', '{"kind":"command","seat":3,"id":"d6333ccc-067d-4b45-94f7-d77113570b0d","by":"person","prompt":"54","command":{"type":"play","card":"butter"},"arrivedAt":1798183014416}', '[{"type":"CardPlayed","card":"butter","seat":3},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"55","deadline":1798183014466}', 1798183014471);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 55, 172, 1798183014488, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":3,"card":"butter"},{"type":"CardDrawn","seat":3,"card":"yes-in-this-one","move":2},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"56","deadline":1798183044488}', 1798183044488);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 31, 97, 1798183012932, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"MoveStopped","seat":0,"card":"caramel","veto":"hands-off"},{"type":"CardDrawn","seat":0,"card":"hands-off","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"32","deadline":1798183042932}', 1798183042932);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 34, 107, 1798183013128, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"0f720cdc-9aac-4493-8e86-782c11477731","by":"person","prompt":"34","command":{"type":"keep","card":"oh-come-on"},"arrivedAt":1798183013128}', '[{"type":"CardKept","seat":1,"card":"oh-come-on","trashed":["burnt-popcorn","yes-in-this-one"]},{"type":"CardSpent","seat":1,"card":"dig-the-popper"},{"type":"CardDrawn","seat":1,"card":"ushers-broom","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"35","deadline":1798183043128}', 1798183043128);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 35, 112, 1798183013217, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"e8fd14cd-5e01-4061-9c78-25141c33d907","by":"person","prompt":"35","command":{"type":"draw"},"arrivedAt":1798183013217}', '[{"type":"CardDrawn","seat":2,"card":"backstage-pass","move":1},{"type":"CardDrawn","seat":2,"card":"dig-the-popper","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"36","deadline":1798183043217}', 1798183043217);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 36, 116, 1798183013253, 'un66j9tjjvckju5p', '{"kind":"command","seat":3,"id":"ddfbcf30-759f-4e1e-aa17-ccecf852c428","by":"person","prompt":"36","command":{"type":"draw"},"arrivedAt":1798183013253}', '[{"type":"CardDrawn","seat":3,"card":"drizzle","move":1},{"type":"CardDrawn","seat":3,"card":"salted","move":2},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"37","deadline":1798183043253}', 1798183043253);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 37, 120, 1798183013340, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"0d6e1948-f524-45af-a9c3-ca8caf5db8a4","by":"person","prompt":"37","command":{"type":"play","card":"chilli"},"arrivedAt":1798183013340}', '[{"type":"CardPlayed","card":"chilli","seat":0},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"38","deadline":1798183013390}', 1798183013395);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 38, 122, 1798183013404, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":0,"card":"chilli"},{"type":"CardDrawn","seat":0,"card":"butter-smear","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"39","deadline":1798183043404}', 1798183043404);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 39, 126, 1798183013492, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"7920c6df-4b46-4fda-ac85-bf5e72dd1bc4","by":"person","prompt":"39","command":{"type":"play","card":"chocolate"},"arrivedAt":1798183013492}', '[{"type":"CardPlayed","card":"chocolate","seat":1},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"40","deadline":1798183013542}', 1798183013547);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 40, 128, 1798183013562, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":1,"card":"chocolate"},{"type":"CardDrawn","seat":1,"card":"ushers-broom","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"41","deadline":1798183043562}', 1798183043562);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 41, 132, 1798183013594, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"894a3a86-53f6-490b-84fc-27ee3af03636","by":"person","prompt":"41","command":{"type":"play","card":"backstage-pass","take":"cheese"},"arrivedAt":1798183013594}', '[{"type":"CardPlayed","card":"backstage-pass","take":"cheese","seat":2},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"42","deadline":1798183013644}', 1798183013649);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 42, 134, 1798183013654, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"e02d61fa-469e-4c01-9b84-27a5902fb356","by":"person","prompt":"42","command":{"type":"veto","card":"hands-off"},"arrivedAt":1798183013654}', '[{"type":"VetoThrown","seat":0,"card":"hands-off"},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"43","deadline":1798183013704}', 1798183013709);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 43, 136, 1798183013721, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"9b14265e-3af7-482e-ba30-c3c3315d1d65","by":"person","prompt":"43","command":{"type":"counter","card":"oh-come-on"},"arrivedAt":1798183013721}', '[{"type":"VetoCountered","seat":1,"card":"oh-come-on","veto":"hands-off"},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"44","deadline":1798183013771}', 1798183013776);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 44, 138, 1798183013782, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"CardSalvaged","seat":2,"card":"cheese"},{"type":"CardSpent","seat":2,"card":"backstage-pass"},{"type":"CardDrawn","seat":2,"card":"sticky-fingers","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"45","deadline":1798183043782}', 1798183043782);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 47, 149, 1798183013973, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"b73bea5f-aa58-476f-9010-19bd8aca92a0","by":"person","prompt":"47","command":{"type":"play","card":"caramel"},"arrivedAt":1798183013972}', '[{"type":"CardPlayed","card":"caramel","seat":0},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"48","deadline":1798183014023}', 1798183014028);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 48, 151, 1798183014040, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":0,"card":"caramel"},{"type":"CardDrawn","seat":0,"card":"hands-off","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"49","deadline":1798183044040}', 1798183044040);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 49, 155, 1798183014098, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"1c7298fb-a06d-4b6f-9221-32417b891bc8","by":"person","prompt":"49","command":{"type":"play","card":"ushers-broom","slot":0},"arrivedAt":1798183014098}', '[{"type":"CardPlayed","card":"ushers-broom","slot":0,"seat":1},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"50","deadline":1798183014148}', 1798183014153);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 50, 157, 1798183014156, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"SlotTrashed","seat":1,"slot":0,"card":"golden-kernel","toppings":[]},{"type":"CardSpent","seat":1,"card":"ushers-broom"},{"type":"CardDrawn","seat":1,"card":"oh-come-on","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"51","deadline":1798183044156}', 1798183044156);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 51, 162, 1798183014236, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"f13b899c-1be7-41bc-a203-0d6805134afc","by":"person","prompt":"51","command":{"type":"play","card":"chocolate"},"arrivedAt":1798183014236}', '[{"type":"CardPlayed","card":"chocolate","seat":2},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"52","deadline":1798183014286}', 1798183014291);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 52, 164, 1798183014289, 'un66j9tjjvckju5p', '{"kind":"command","seat":3,"id":"0d9087e7-e250-4066-a32e-5afa0957b82e","by":"person","prompt":"52","command":{"type":"veto","card":"not-in-this-cinema"},"arrivedAt":1798183014289}', '[{"type":"VetoThrown","seat":3,"card":"not-in-this-cinema"},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"53","deadline":1798183014339}', 1798183014344);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 53, 166, 1798183014346, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"MoveStopped","seat":2,"card":"chocolate","veto":"not-in-this-cinema"},{"type":"CardDrawn","seat":2,"card":"not-in-this-cinema","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"54","deadline":1798183044346}', 1798183044346);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 59, 182, 1798183014653, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":0,"card":"cheese"},{"type":"CardDrawn","seat":0,"card":"salted","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"60","deadline":1798183044653}', 1798183044653);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 56, 176, 1798183014501, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"d0258f43-0ac4-4d40-a60b-b9323d3788b0","by":"person","prompt":"56","command":{"type":"play","card":"cheese"},"arrivedAt":1798183014501}', '[{"type":"CardPlayed","card":"cheese","seat":0},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"57","deadline":1798183014551}', 1798183014556);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 57, 178, 1798183014554, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"4315a22b-aa9a-41d1-831a-4ac744061337","by":"person","prompt":"57","command":{"type":"veto","card":"not-in-this-cinema"},"arrivedAt":1798183014554}', '[{"type":"VetoThrown","seat":2,"card":"not-in-this-cinema"},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"58","deadline":1798183014604}', 1798183014609);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 58, 180, 1798183014590, 'un66j9tjjvckju5p', '{"kind":"command","seat":3,"id":"11e32ef4-1e64-4a4e-8ab1-0a94efae699f","by":"person","prompt":"58","command":{"type":"counter","card":"yes-in-this-one"},"arrivedAt":1798183014590}', '[{"type":"VetoCountered","seat":3,"card":"yes-in-this-one","veto":"not-in-this-cinema"},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"59","deadline":1798183014640}', 1798183014645);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 65, 198, 1798183014952, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"9f9e39bc-8316-4fe7-974a-97346b42f343","by":"person","prompt":"65","command":{"type":"draw"},"arrivedAt":1798183014952}', '[{"type":"CardDrawn","seat":2,"card":"butter-extinguisher","move":1},{"type":"CardDrawn","seat":2,"card":"chilli","move":2},{"type":"DiscardAsked","seat":2}]', '{"id":"66","deadline":1798183044952}', 1798183044952);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 66, 201, 1798183015047, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"53c02cfb-0fb0-43bc-a93a-7e45bfedd1d0","by":"person","prompt":"66","command":{"type":"discard","card":"drizzle"},"arrivedAt":1798183015047}', '[{"type":"CardDiscarded","seat":2,"card":"drizzle"},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"67","deadline":1798183045047}', 1798183045047);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 67, 204, 1798183015097, 'un66j9tjjvckju5p', '{"kind":"command","seat":3,"id":"dbf9cd26-18db-4a14-8742-6a683ec4d9da","by":"person","prompt":"67","command":{"type":"play","card":"drizzle","slot":2},"arrivedAt":1798183015097}', '[{"type":"CardPlayed","card":"drizzle","slot":2,"seat":3},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"68","deadline":1798183015147}', 1798183015152);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 68, 206, 1798183015168, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"ToppingAdded","seat":3,"card":"drizzle","slot":2,"onto":"butter"},{"type":"CardDrawn","seat":3,"card":"burnt-popcorn","move":2},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"69","deadline":1798183045168}', 1798183045168);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 69, 210, 1798183015290, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"81c65768-6e5e-49d4-bbb0-504f28a61b52","by":"person","prompt":"69","command":{"type":"fuse","fusion":"nacho","slots":[0,2],"target":2},"arrivedAt":1798183015290}', '[{"type":"FusionDeclared","slots":[0,2],"target":2,"seat":0,"card":"nacho"},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"70","deadline":1798183015340}', 1798183015345);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 70, 212, 1798183015349, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"FusionCompleted","seat":0,"card":"nacho","slots":[0,2]},{"type":"EffectFizzled","seat":0,"card":"nacho"},{"type":"CardDrawn","seat":0,"card":"chocolate","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"71","deadline":1798183045349}', 1798183045349);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 71, 217, 1798183015395, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"74e5d79c-55f5-48fc-b744-416a4f76fecf","by":"person","prompt":"71","command":{"type":"play","card":"burnt-popcorn","target":2},"arrivedAt":1798183015395}', '[{"type":"CardPlayed","card":"burnt-popcorn","target":2,"seat":1},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"72","deadline":1798183015445}', 1798183015450);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 72, 219, 1798183015459, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":2,"card":"burnt-popcorn"},{"type":"CardDrawn","seat":1,"card":"cheese","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"73","deadline":1798183045459}', 1798183045459);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 74, 225, 1798183015661, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"CardStolen","seat":2,"from":3,"card":"seat-kick"},{"type":"CardSpent","seat":2,"card":"sticky-fingers"},{"type":"CardDrawn","seat":2,"card":"truffle","move":2},{"type":"DiscardAsked","seat":2}]', '{"id":"75","deadline":1798183045661}', 1798183045661);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 75, 229, 1798183015713, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bd9029a2-8132-49f7-8529-f22d4507f0b1","by":"person","prompt":"75","command":{"type":"discard","card":"truffle"},"arrivedAt":1798183015713}', '[{"type":"CardDiscarded","seat":2,"card":"truffle"},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"76","deadline":1798183045713}', 1798183045713);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 76, 232, 1798183015761, 'un66j9tjjvckju5p', '{"kind":"command","seat":3,"id":"b425bbf8-d219-4358-8ce9-3edaeff4ac41","by":"person","prompt":"76","command":{"type":"play","card":"sprinkles","slot":1},"arrivedAt":1798183015761}', '[{"type":"CardPlayed","card":"sprinkles","slot":1,"seat":3},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"77","deadline":1798183015811}', 1798183015816);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 77, 234, 1798183015832, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"ToppingAdded","seat":3,"card":"sprinkles","slot":1,"onto":"cheese"},{"type":"MatchWon","by":"points","winners":[3],"places":[2,2,2,1]}]', NULL, NULL);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 2, 10, 1798183017680, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"21d7fbd0-57a3-47c5-9d1e-facb7ceef46a","by":"person","prompt":"2","command":{"type":"veto","card":"not-in-this-cinema"},"arrivedAt":1798183017680}', '[{"type":"VetoThrown","seat":1,"card":"not-in-this-cinema"},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"3","deadline":1798183017730}', 1798183017735);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 6, 20, 1798183017972, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"MoveStopped","seat":1,"card":"chilli","veto":"not-in-this-cinema"},{"type":"CardDrawn","seat":1,"card":"chilli","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"7","deadline":1798183047972}', 1798183047972);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 7, 24, 1798183018017, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"c2598fac-9c01-4531-8982-5cd1208f27e0","by":"person","prompt":"7","command":{"type":"play","card":"salted"},"arrivedAt":1798183018017}', '[{"type":"CardPlayed","card":"salted","seat":2},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"8","deadline":1798183018067}', 1798183018072);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 36, 114, 1798183020664, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"8e56d794-5525-4cf5-a031-fdf6a2d2afab","by":"person","prompt":"36","command":{"type":"discard","card":"ushers-broom"},"arrivedAt":1798183020664}', '[{"type":"CardDiscarded","seat":0,"card":"ushers-broom"},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"37","deadline":1798183050664}', 1798183050664);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 37, 117, 1798183020748, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"d3bd09e6-d750-4922-9f3c-2242a3b24505","by":"person","prompt":"37","command":{"type":"play","card":"seat-kick","target":0},"arrivedAt":1798183020748}', '[{"type":"CardPlayed","card":"seat-kick","target":0,"seat":1},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"38","deadline":1798183020798}', 1798183020803);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 60, 186, 1798183014723, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"af47c2e5-815e-4e42-b9d8-731e773da60b","by":"person","prompt":"60","command":{"type":"play","card":"ushers-broom","slot":1},"arrivedAt":1798183014723}', '[{"type":"CardPlayed","card":"ushers-broom","slot":1,"seat":1},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"61","deadline":1798183014773}', 1798183014778);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 61, 188, 1798183014778, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"ed900d9d-04e8-4a0c-879f-04107e539e45","by":"person","prompt":"61","command":{"type":"veto","card":"hands-off"},"arrivedAt":1798183014778}', '[{"type":"VetoThrown","seat":0,"card":"hands-off"},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"62","deadline":1798183014828}', 1798183014833);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 62, 190, 1798183014816, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"f20dcb60-fb9c-471c-8bfc-52115a28529e","by":"person","prompt":"62","command":{"type":"counter","card":"oh-come-on"},"arrivedAt":1798183014816}', '[{"type":"VetoCountered","seat":1,"card":"oh-come-on","veto":"hands-off"},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"63","deadline":1798183014866}', 1798183014871);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 63, 192, 1798183014861, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"ae4df4b3-1b49-4e57-8313-875534446979","by":"person","prompt":"63","command":{"type":"veto","card":"hands-off"},"arrivedAt":1798183014861}', '[{"type":"VetoThrown","seat":0,"card":"hands-off"},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"64","deadline":1798183014911}', 1798183014916);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 64, 194, 1798183014918, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"MoveStopped","seat":1,"card":"ushers-broom","veto":"hands-off"},{"type":"CardDrawn","seat":1,"card":"mega-portion","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"65","deadline":1798183044918}', 1798183044918);
INSERT INTO public.commits VALUES ('fqfure9r5gfsbzw8', 73, 223, 1798183015604, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"9f6eed42-c543-4fd7-9a57-332fdb550413","by":"person","prompt":"73","command":{"type":"play","card":"sticky-fingers","target":3},"arrivedAt":1798183015603}', '[{"type":"CardPlayed","card":"sticky-fingers","target":3,"seat":2},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"74","deadline":1798183015654}', 1798183015659);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 0, 1, 1798183017497, 'un66j9tjjvckju5p', '{"kind":"start"}', '[{"type":"MatchStarted","game":"popcorn","rulesVersion":1,"cardSet":"3f3ee4f665038c6cbbe0d9e55ce03a3dca9a2a1a1efe5ab8089b08b99b0da101","seats":4,"clock":{"moveMs":30000,"windowMs":50,"sealed":true,"botMs":25},"ranked":true},{"type":"DeckShuffled","count":80,"cards":["chocolate","chocolate","hands-off","seat-kick","dig-the-popper","seat-kick","hands-off","seat-kick","chilli","not-in-this-cinema","butter-smear","salted","mega-portion","seat-kick","sticky-fingers","caramel","not-in-this-cinema","hands-off","burnt-popcorn","caramel","sticky-fingers","chilli","chocolate","chocolate","ushers-broom","butter-smear","butter-extinguisher","salted","burnt-popcorn","yes-in-this-one","golden-kernel","cheese","drizzle","sticky-fingers","caramel","oh-come-on","chilli","cheese","burnt-popcorn","butter","butter-extinguisher","not-in-this-cinema","chilli","yes-in-this-one","not-in-this-cinema","caramel","ushers-broom","sprinkles","mega-portion","drizzle","cheese","butter","cheese","oh-come-on","hands-off","butter","oh-come-on","dig-the-popper","butter","backstage-pass","dig-the-popper","hands-off","truffle","not-in-this-cinema","truffle","truffle","salted","butter-smear","burnt-popcorn","caramel","butter-extinguisher","mega-portion","ushers-broom","salted","cheese","salted","sprinkles","burnt-popcorn","yes-in-this-one","butter"]},{"type":"HandDealt","seat":0,"count":5,"cards":["chocolate","chocolate","dig-the-popper","hands-off","seat-kick"]},{"type":"HandDealt","seat":1,"count":5,"cards":["chilli","hands-off","not-in-this-cinema","seat-kick","seat-kick"]},{"type":"HandDealt","seat":2,"count":5,"cards":["butter-smear","mega-portion","salted","seat-kick","sticky-fingers"]},{"type":"HandDealt","seat":3,"count":5,"cards":["burnt-popcorn","caramel","caramel","hands-off","not-in-this-cinema"]},{"type":"TurnStarted","seat":0}]', '{"id":"1","deadline":1798183047497}', 1798183047497);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 1, 8, 1798183017618, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"5b6b7c21-c947-4d96-8b56-54b83ff4bbc3","by":"person","prompt":"1","command":{"type":"play","card":"dig-the-popper"},"arrivedAt":1798183017618}', '[{"type":"CardPlayed","card":"dig-the-popper","seat":0},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"2","deadline":1798183017668}', 1798183017673);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 3, 12, 1798183017741, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"MoveStopped","seat":0,"card":"dig-the-popper","veto":"not-in-this-cinema"},{"type":"CardDrawn","seat":0,"card":"sticky-fingers","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"4","deadline":1798183047741}', 1798183047741);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 4, 16, 1798183017860, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"34428df6-1849-4cdf-8068-d5a725f875f1","by":"person","prompt":"4","command":{"type":"play","card":"chilli"},"arrivedAt":1798183017860}', '[{"type":"CardPlayed","card":"chilli","seat":1},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"5","deadline":1798183017910}', 1798183017915);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 5, 18, 1798183017906, 'un66j9tjjvckju5p', '{"kind":"command","seat":3,"id":"8668fd40-53f3-45d2-91dd-bd724b999d28","by":"person","prompt":"5","command":{"type":"veto","card":"not-in-this-cinema"},"arrivedAt":1798183017906}', '[{"type":"VetoThrown","seat":3,"card":"not-in-this-cinema"},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"6","deadline":1798183017956}', 1798183017961);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 10, 32, 1798183018288, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":1,"card":"burnt-popcorn"},{"type":"CardDrawn","seat":3,"card":"chocolate","move":2},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"11","deadline":1798183048288}', 1798183048288);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 11, 36, 1798183018344, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"8cd0bf13-62f9-485f-ade4-d0e58fdbe9fb","by":"person","prompt":"11","command":{"type":"play","card":"seat-kick","target":2},"arrivedAt":1798183018344}', '[{"type":"CardPlayed","card":"seat-kick","target":2,"seat":0},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"12","deadline":1798183018394}', 1798183018399);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 12, 38, 1798183018404, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"36e29ddc-e444-4cb2-8621-d74d0ab2a603","by":"person","prompt":"12","command":{"type":"defend","card":"butter-smear"},"arrivedAt":1798183018404}', '[{"type":"DefenceRaised","seat":2,"card":"butter-smear"},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"13","deadline":1798183018454}', 1798183018459);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 13, 40, 1798183018449, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"1ec31dc3-b533-496c-b5c1-8f6aa0a3feb4","by":"person","prompt":"13","command":{"type":"veto","card":"hands-off"},"arrivedAt":1798183018449}', '[{"type":"VetoThrown","seat":1,"card":"hands-off"},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"14","deadline":1798183018499}', 1798183018504);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 14, 42, 1798183018512, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"DefenceStopped","seat":2,"card":"butter-smear","veto":"hands-off"},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"15","deadline":1798183018562}', 1798183018567);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 15, 44, 1798183018587, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"SlotTrashed","seat":2,"slot":0,"card":"salted","toppings":[]},{"type":"CardSpent","seat":0,"card":"seat-kick"},{"type":"CardDrawn","seat":0,"card":"ushers-broom","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"16","deadline":1798183048587}', 1798183048587);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 16, 49, 1798183018627, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"3719b813-6f6b-4708-8238-8322ff350e82","by":"person","prompt":"16","command":{"type":"play","card":"chilli"},"arrivedAt":1798183018627}', '[{"type":"CardPlayed","card":"chilli","seat":1},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"17","deadline":1798183018677}', 1798183018682);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 17, 51, 1798183018697, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":1,"card":"chilli"},{"type":"CardDrawn","seat":1,"card":"butter-smear","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"18","deadline":1798183048697}', 1798183048697);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 18, 55, 1798183018886, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"b88dde16-0263-4d4e-a06f-24bf5ab102f8","by":"person","prompt":"18","command":{"type":"play","card":"chocolate"},"arrivedAt":1798183018886}', '[{"type":"CardPlayed","card":"chocolate","seat":2},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"19","deadline":1798183018936}', 1798183018941);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 19, 57, 1798183018948, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":2,"card":"chocolate"},{"type":"CardDrawn","seat":2,"card":"butter-extinguisher","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"20","deadline":1798183048948}', 1798183048948);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 38, 119, 1798183020813, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"SlotTrashed","seat":0,"slot":0,"card":"chocolate","toppings":[]},{"type":"CardSpent","seat":1,"card":"seat-kick"},{"type":"CardDrawn","seat":1,"card":"chilli","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"39","deadline":1798183050813}', 1798183050813);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 8, 26, 1798183018092, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":2,"card":"salted"},{"type":"CardDrawn","seat":2,"card":"chocolate","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"9","deadline":1798183048092}', 1798183048092);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 9, 30, 1798183018222, 'un66j9tjjvckju5p', '{"kind":"command","seat":3,"id":"476f94be-9878-49d2-ba8c-ffcb30a198d3","by":"person","prompt":"9","command":{"type":"play","card":"burnt-popcorn","target":1},"arrivedAt":1798183018222}', '[{"type":"CardPlayed","card":"burnt-popcorn","target":1,"seat":3},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"10","deadline":1798183018272}', 1798183018277);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 22, 67, 1798183019364, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"CardStolen","seat":0,"from":2,"card":"seat-kick"},{"type":"CardSpent","seat":0,"card":"sticky-fingers"},{"type":"CardDrawn","seat":0,"card":"yes-in-this-one","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"23","deadline":1798183049364}', 1798183049364);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 23, 72, 1798183019531, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"f66e3250-5b85-4184-88ce-1357689bd2f1","by":"person","prompt":"23","command":{"type":"draw"},"arrivedAt":1798183019531}', '[{"type":"CardDrawn","seat":1,"card":"golden-kernel","move":1},{"type":"CardDrawn","seat":1,"card":"cheese","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"24","deadline":1798183049531}', 1798183049531);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 24, 76, 1798183019637, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"78fdbbd6-9f5f-4d91-b5b1-f8c274eeeb8a","by":"person","prompt":"24","command":{"type":"draw"},"arrivedAt":1798183019637}', '[{"type":"CardDrawn","seat":2,"card":"drizzle","move":1},{"type":"CardDrawn","seat":2,"card":"sticky-fingers","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"25","deadline":1798183049637}', 1798183049637);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 29, 92, 1798183020095, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"24f61f87-b589-4c15-b744-f4b3336cf15b","by":"person","prompt":"29","command":{"type":"play","card":"seat-kick","target":2},"arrivedAt":1798183020095}', '[{"type":"CardPlayed","card":"seat-kick","target":2,"seat":1},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"30","deadline":1798183020145}', 1798183020150);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 30, 94, 1798183020134, 'un66j9tjjvckju5p', '{"kind":"command","seat":3,"id":"d5ee9860-0e47-43c3-a771-43aaf01ddd86","by":"person","prompt":"30","command":{"type":"veto","card":"hands-off"},"arrivedAt":1798183020134}', '[{"type":"VetoThrown","seat":3,"card":"hands-off"},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"31","deadline":1798183020184}', 1798183020189);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 31, 96, 1798183020198, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"MoveStopped","seat":1,"card":"seat-kick","veto":"hands-off"},{"type":"CardDrawn","seat":1,"card":"chilli","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"32","deadline":1798183050198}', 1798183050198);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 32, 100, 1798183020240, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"3bfe500e-9d89-4e49-bcbb-640767158f9e","by":"person","prompt":"32","command":{"type":"play","card":"sticky-fingers","target":3},"arrivedAt":1798183020240}', '[{"type":"CardPlayed","card":"sticky-fingers","target":3,"seat":2},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"33","deadline":1798183020290}', 1798183020295);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 33, 102, 1798183020300, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"CardStolen","seat":2,"from":3,"card":"salted"},{"type":"CardSpent","seat":2,"card":"sticky-fingers"},{"type":"CardDrawn","seat":2,"card":"cheese","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"34","deadline":1798183050300}', 1798183050300);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 34, 107, 1798183020416, 'un66j9tjjvckju5p', '{"kind":"command","seat":3,"id":"fe12e5ba-7bae-4fb4-b681-4354b5aadf27","by":"person","prompt":"34","command":{"type":"draw"},"arrivedAt":1798183020416}', '[{"type":"CardDrawn","seat":3,"card":"burnt-popcorn","move":1},{"type":"CardDrawn","seat":3,"card":"butter","move":2},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"35","deadline":1798183050416}', 1798183050416);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 35, 111, 1798183020533, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"5388db05-0d8d-44ba-a7d4-442429794070","by":"person","prompt":"35","command":{"type":"draw"},"arrivedAt":1798183020533}', '[{"type":"CardDrawn","seat":0,"card":"butter-extinguisher","move":1},{"type":"CardDrawn","seat":0,"card":"not-in-this-cinema","move":2},{"type":"DiscardAsked","seat":0}]', '{"id":"36","deadline":1798183050533}', 1798183050533);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 40, 127, 1798183021198, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"f23d65ca-b369-43f1-86d3-9d4e8f63a76b","by":"person","prompt":"40","command":{"type":"discard","card":"salted"},"arrivedAt":1798183021198}', '[{"type":"CardDiscarded","seat":2,"card":"salted"},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"41","deadline":1798183051198}', 1798183051198);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 45, 140, 1798183021522, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"MoveStopped","seat":0,"card":"seat-kick","veto":"not-in-this-cinema"},{"type":"CardDrawn","seat":0,"card":"ushers-broom","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"46","deadline":1798183051522}', 1798183051522);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 46, 144, 1798183021658, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"b6b9ceee-5f4b-4136-a699-8f30c719b3f0","by":"person","prompt":"46","command":{"type":"play","card":"cheese"},"arrivedAt":1798183021658}', '[{"type":"CardPlayed","card":"cheese","seat":1},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"47","deadline":1798183021708}', 1798183021713);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 50, 157, 1798183022068, 'un66j9tjjvckju5p', '{"kind":"command","seat":3,"id":"8e1a70df-d4ac-47c1-81a8-61e0ef99f6a8","by":"person","prompt":"50","command":{"type":"draw"},"arrivedAt":1798183022068}', '[{"type":"CardDrawn","seat":3,"card":"drizzle","move":1},{"type":"CardDrawn","seat":3,"card":"cheese","move":2},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"51","deadline":1798183052068}', 1798183052068);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 51, 161, 1798183022202, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"faf4bab3-36d2-4fd2-bde5-2547dc9001ee","by":"person","prompt":"51","command":{"type":"play","card":"chocolate"},"arrivedAt":1798183022202}', '[{"type":"CardPlayed","card":"chocolate","seat":0},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"52","deadline":1798183022252}', 1798183022257);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 56, 175, 1798183022536, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":2,"card":"cheese"},{"type":"CardDrawn","seat":2,"card":"oh-come-on","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"57","deadline":1798183052536}', 1798183052536);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 57, 179, 1798183022568, 'un66j9tjjvckju5p', '{"kind":"command","seat":3,"id":"3292a152-0bee-4f07-8ec2-6051582bf1d6","by":"person","prompt":"57","command":{"type":"play","card":"cheese"},"arrivedAt":1798183022568}', '[{"type":"CardPlayed","card":"cheese","seat":3},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"58","deadline":1798183022618}', 1798183022623);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 58, 181, 1798183022628, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":3,"card":"cheese"},{"type":"CardDrawn","seat":3,"card":"hands-off","move":2},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"59","deadline":1798183052628}', 1798183052628);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 20, 61, 1798183019123, 'un66j9tjjvckju5p', '{"kind":"command","seat":3,"id":"9a513679-74f4-4675-9173-531d6f117dd9","by":"person","prompt":"20","command":{"type":"draw"},"arrivedAt":1798183019123}', '[{"type":"CardDrawn","seat":3,"card":"salted","move":1},{"type":"CardDrawn","seat":3,"card":"burnt-popcorn","move":2},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"21","deadline":1798183049123}', 1798183049123);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 21, 65, 1798183019290, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"d3033dd4-9183-4e1e-aecf-07f13e1c9274","by":"person","prompt":"21","command":{"type":"play","card":"sticky-fingers","target":2},"arrivedAt":1798183019290}', '[{"type":"CardPlayed","card":"sticky-fingers","target":2,"seat":0},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"22","deadline":1798183019340}', 1798183019345);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 25, 80, 1798183019697, 'un66j9tjjvckju5p', '{"kind":"command","seat":3,"id":"7de23032-5013-4468-b364-408f914b1e96","by":"person","prompt":"25","command":{"type":"play","card":"burnt-popcorn","target":2},"arrivedAt":1798183019697}', '[{"type":"CardPlayed","card":"burnt-popcorn","target":2,"seat":3},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"26","deadline":1798183019747}', 1798183019752);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 26, 82, 1798183019762, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":2,"card":"burnt-popcorn"},{"type":"CardDrawn","seat":3,"card":"caramel","move":2},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"27","deadline":1798183049762}', 1798183049762);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 27, 86, 1798183019904, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"4bf1a231-64e0-49e2-b70c-b4763781a07d","by":"person","prompt":"27","command":{"type":"play","card":"chocolate"},"arrivedAt":1798183019904}', '[{"type":"CardPlayed","card":"chocolate","seat":0},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"28","deadline":1798183019954}', 1798183019959);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 28, 88, 1798183019969, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":0,"card":"chocolate"},{"type":"CardDrawn","seat":0,"card":"oh-come-on","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"29","deadline":1798183049969}', 1798183049969);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 47, 146, 1798183021731, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":1,"card":"cheese"},{"type":"CardDrawn","seat":1,"card":"sprinkles","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"48","deadline":1798183051731}', 1798183051731);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 48, 150, 1798183021872, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"be956330-cb83-41af-83e4-479b118d8088","by":"person","prompt":"48","command":{"type":"play","card":"sticky-fingers","target":3},"arrivedAt":1798183021872}', '[{"type":"CardPlayed","card":"sticky-fingers","target":3,"seat":2},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"49","deadline":1798183021922}', 1798183021927);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 49, 152, 1798183021976, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"CardStolen","seat":2,"from":3,"card":"caramel"},{"type":"CardSpent","seat":2,"card":"sticky-fingers"},{"type":"CardDrawn","seat":2,"card":"mega-portion","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"50","deadline":1798183051976}', 1798183051976);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 52, 163, 1798183022268, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":0,"card":"chocolate"},{"type":"CardDrawn","seat":0,"card":"butter","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"53","deadline":1798183052268}', 1798183052268);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 53, 167, 1798183022316, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"afb1b1dc-2b73-46f4-a674-c42cf0dc4a90","by":"person","prompt":"53","command":{"type":"play","card":"sprinkles","slot":2},"arrivedAt":1798183022316}', '[{"type":"CardPlayed","card":"sprinkles","slot":2,"seat":1},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"54","deadline":1798183022366}', 1798183022371);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 54, 169, 1798183022377, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"ToppingAdded","seat":1,"card":"sprinkles","slot":2,"onto":"cheese"},{"type":"CardDrawn","seat":1,"card":"cheese","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"55","deadline":1798183052377}', 1798183052377);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 55, 173, 1798183022452, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"2d89e129-cf6a-4d03-928f-30e77f215770","by":"person","prompt":"55","command":{"type":"play","card":"cheese"},"arrivedAt":1798183022452}', '[{"type":"CardPlayed","card":"cheese","seat":2},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"56","deadline":1798183022502}', 1798183022507);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 68, 211, 1798183023776, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"bb718cbb-8fab-4a21-b2bd-e77720869baf","by":"person","prompt":"68","command":{"type":"play","card":"ushers-broom","slot":0},"arrivedAt":1798183023776}', '[{"type":"CardPlayed","card":"ushers-broom","slot":0,"seat":0},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"69","deadline":1798183023826}', 1798183023831);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 69, 213, 1798183023833, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"SlotTrashed","seat":0,"slot":0,"card":"chocolate","toppings":[]},{"type":"CardSpent","seat":0,"card":"ushers-broom"},{"type":"CardDrawn","seat":0,"card":"hands-off","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"70","deadline":1798183053833}', 1798183053833);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 70, 218, 1798183023881, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"161c98db-f0a5-40a5-a004-8f44541cea14","by":"person","prompt":"70","command":{"type":"fuse","fusion":"nacho","slots":[1,2],"target":3},"arrivedAt":1798183023881}', '[{"type":"FusionDeclared","slots":[1,2],"target":3,"seat":1,"card":"nacho"},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"71","deadline":1798183023931}', 1798183023936);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 76, 236, 1798183024209, 'un66j9tjjvckju5p', '{"kind":"command","seat":3,"id":"0f52a356-3499-4677-b8b2-e1b97974835e","by":"person","prompt":"76","command":{"type":"play","card":"burnt-popcorn","target":1},"arrivedAt":1798183024209}', '[{"type":"CardPlayed","card":"burnt-popcorn","target":1,"seat":3},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"77","deadline":1798183024259}', 1798183024264);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 77, 238, 1798183024262, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"95832147-e08c-4136-a005-b78ebe10e65e","by":"person","prompt":"77","command":{"type":"veto","card":"hands-off"},"arrivedAt":1798183024262}', '[{"type":"VetoThrown","seat":0,"card":"hands-off"},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"78","deadline":1798183024312}', 1798183024317);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 78, 240, 1798183024289, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"ea98aa8d-9a74-4ee1-8a79-05f01d2fa2c4","by":"person","prompt":"78","command":{"type":"counter","card":"oh-come-on"},"arrivedAt":1798183024289}', '[{"type":"VetoCountered","seat":2,"card":"oh-come-on","veto":"hands-off"},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"79","deadline":1798183024339}', 1798183024344);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 80, 244, 1798183024377, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"AttackDeflected","seat":1,"card":"butter-smear","target":2},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"81","deadline":1798183024427}', 1798183024432);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 126, 335, 1798183036826, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:87","by":"bot","prompt":"87","command":{"type":"pass"},"arrivedAt":1798183036825}', '[{"type":"SeatPassed","seat":2}]', '{"id":"87","deadline":1798183096816}', 1798183097066);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 39, 124, 1798183020936, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"16c230d6-8ac9-47d9-a661-84c44ab44ed8","by":"person","prompt":"39","command":{"type":"draw"},"arrivedAt":1798183020936}', '[{"type":"CardDrawn","seat":2,"card":"yes-in-this-one","move":1},{"type":"CardDrawn","seat":2,"card":"not-in-this-cinema","move":2},{"type":"DiscardAsked","seat":2}]', '{"id":"40","deadline":1798183050936}', 1798183050936);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 41, 130, 1798183021300, 'un66j9tjjvckju5p', '{"kind":"command","seat":3,"id":"6f892333-c56f-48d3-a605-11ccf16eeb9b","by":"person","prompt":"41","command":{"type":"play","card":"caramel"},"arrivedAt":1798183021300}', '[{"type":"CardPlayed","card":"caramel","seat":3},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"42","deadline":1798183021350}', 1798183021355);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 42, 132, 1798183021360, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":3,"card":"caramel"},{"type":"CardDrawn","seat":3,"card":"caramel","move":2},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"43","deadline":1798183051360}', 1798183051360);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 43, 136, 1798183021396, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"038fcc9d-2c63-4890-a577-05c935c6fecf","by":"person","prompt":"43","command":{"type":"play","card":"seat-kick","target":2},"arrivedAt":1798183021396}', '[{"type":"CardPlayed","card":"seat-kick","target":2,"seat":0},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"44","deadline":1798183021446}', 1798183021451);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 44, 138, 1798183021448, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"4246b91b-e464-42f3-bbd3-9da0dc53f581","by":"person","prompt":"44","command":{"type":"veto","card":"not-in-this-cinema"},"arrivedAt":1798183021447}', '[{"type":"VetoThrown","seat":2,"card":"not-in-this-cinema"},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"45","deadline":1798183021498}', 1798183021503);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 10, 23, 1798183028703, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"1fbd5693-3f2f-43ad-9b13-c6c012dda7e0","by":"person","prompt":"5","command":{"type":"pass"},"arrivedAt":1798183028703}', '[{"type":"SeatPassed","seat":1},{"type":"BucketFilled","seat":0,"card":"caramel"},{"type":"CardDrawn","seat":0,"card":"caramel","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"6","deadline":1798269428703}', 1798269428703);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 11, 28, 1798183028777, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"e6966aef-c227-4dce-8f06-7e4d137d3df2","by":"person","prompt":"6","command":{"type":"play","card":"chilli"},"arrivedAt":1798183028777}', '[{"type":"CardPlayed","card":"chilli","seat":1},{"type":"WindowOpened","seats":[0,2]}]', '{"id":"7","deadline":1798183088777}', 1798183028777);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 12, 30, 1798183028792, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:7","by":"bot","prompt":"7","command":{"type":"pass"},"arrivedAt":1798183028792}', '[{"type":"SeatPassed","seat":2}]', '{"id":"7","deadline":1798183088777}', 1798183089027);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 16, 39, 1798183028877, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:9","by":"bot","prompt":"9","command":{"type":"play","card":"chilli"},"arrivedAt":1798183028876}', '[{"type":"CardPlayed","card":"chilli","seat":2},{"type":"WindowOpened","seats":[0,1]}]', '{"id":"10","deadline":1798183088877}', 1798183089127);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 21, 50, 1798183029050, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"08579eaf-1538-48d7-8276-6e7774823a25","by":"person","prompt":"12","command":{"type":"pass"},"arrivedAt":1798183029050}', '[{"type":"SeatPassed","seat":1},{"type":"BucketFilled","seat":1,"card":"burnt-popcorn"},{"type":"CardDrawn","seat":0,"card":"oh-come-on","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"13","deadline":1798269429050}', 1798269429050);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 22, 55, 1798183029117, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"d2cc0122-15c3-4907-a241-3a12eb93deef","by":"person","prompt":"13","command":{"type":"draw"},"arrivedAt":1798183029117}', '[{"type":"CardDrawn","seat":1,"card":"sprinkles","move":1},{"type":"CardDrawn","seat":1,"card":"chilli","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"14","deadline":1798269429117}', 1798183029117);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 23, 59, 1798183029130, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:14","by":"bot","prompt":"14","command":{"type":"play","card":"golden-kernel"},"arrivedAt":1798183029129}', '[{"type":"CardPlayed","card":"golden-kernel","seat":2},{"type":"WindowOpened","seats":[0,1]}]', '{"id":"15","deadline":1798183089130}', 1798183089380);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 27, 69, 1798183029253, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:17","by":"bot","prompt":"17","command":{"type":"veto","card":"not-in-this-cinema"},"arrivedAt":1798183029253}', '[{"type":"VetoThrown","seat":2,"card":"not-in-this-cinema"},{"type":"WindowOpened","seats":[0,1]}]', '{"id":"18","deadline":1798183089253}', 1798183089503);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 28, 71, 1798183029263, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"bb034cb7-f350-46e2-a32e-c971cbe026a8","by":"person","prompt":"18","command":{"type":"counter","card":"yes-in-this-one"},"arrivedAt":1798183029263}', '[{"type":"VetoCountered","seat":1,"card":"yes-in-this-one","veto":"not-in-this-cinema"},{"type":"WindowOpened","seats":[1,2]}]', '{"id":"19","deadline":1798183089263}', 1798183029263);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 29, 73, 1798183029271, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:19","by":"bot","prompt":"19","command":{"type":"pass"},"arrivedAt":1798183029271}', '[{"type":"SeatPassed","seat":2}]', '{"id":"19","deadline":1798183089263}', 1798183089513);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 30, 74, 1798183029334, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"871a5bd1-54ec-43a3-8d9e-8fcbb95438f9","by":"person","prompt":"19","command":{"type":"pass"},"arrivedAt":1798183029334}', '[{"type":"SeatPassed","seat":1},{"type":"BucketFilled","seat":0,"card":"chocolate"},{"type":"CardDrawn","seat":0,"card":"dig-the-popper","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"20","deadline":1798269429334}', 1798269429334);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 32, 83, 1798183029444, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:21","by":"bot","prompt":"21","command":{"type":"play","card":"cheese"},"arrivedAt":1798183029436}', '[{"type":"CardPlayed","card":"cheese","seat":2},{"type":"WindowOpened","seats":[0,1]}]', '{"id":"22","deadline":1798183089444}', 1798183089694);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 33, 85, 1798183029509, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"7e3ea915-3427-419a-a9f8-9181032552a2","by":"person","prompt":"22","command":{"type":"veto","card":"hands-off"},"arrivedAt":1798183029509}', '[{"type":"VetoThrown","seat":0,"card":"hands-off"},{"type":"WindowOpened","seats":[1,2]}]', '{"id":"23","deadline":1798183089509}', 1798183029509);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 34, 87, 1798183029517, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:23","by":"bot","prompt":"23","command":{"type":"pass"},"arrivedAt":1798183029517}', '[{"type":"SeatPassed","seat":2}]', '{"id":"23","deadline":1798183089509}', 1798183089759);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 35, 88, 1798183029532, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"a4bc5e17-7acf-4adb-80fe-97735dcebbe2","by":"person","prompt":"23","command":{"type":"pass"},"arrivedAt":1798183029532}', '[{"type":"SeatPassed","seat":1},{"type":"MoveStopped","seat":2,"card":"cheese","veto":"hands-off"},{"type":"CardDrawn","seat":2,"card":"butter-smear","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":0}]', '{"id":"24","deadline":1798269429532}', 1798269429532);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 59, 185, 1798183022744, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"c479a993-b650-42cc-ae14-4a6c655b60f1","by":"person","prompt":"59","command":{"type":"draw"},"arrivedAt":1798183022744}', '[{"type":"CardDrawn","seat":0,"card":"butter","move":1},{"type":"CardDrawn","seat":0,"card":"oh-come-on","move":2},{"type":"DiscardAsked","seat":0}]', '{"id":"60","deadline":1798183052744}', 1798183052744);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 60, 188, 1798183023028, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"32abbd07-4db2-4531-9e34-44853925b4a5","by":"person","prompt":"60","command":{"type":"discard","card":"oh-come-on"},"arrivedAt":1798183023028}', '[{"type":"CardDiscarded","seat":0,"card":"oh-come-on"},{"type":"DiscardAsked","seat":0}]', '{"id":"61","deadline":1798183053028}', 1798183053028);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 61, 190, 1798183023276, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"7fb82012-7d0b-443c-8d57-dfefa078ae24","by":"person","prompt":"61","command":{"type":"discard","card":"not-in-this-cinema"},"arrivedAt":1798183023276}', '[{"type":"CardDiscarded","seat":0,"card":"not-in-this-cinema"},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"62","deadline":1798183053276}', 1798183053276);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 62, 193, 1798183023332, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"5c693b58-424e-4229-90fb-fe0d56065970","by":"person","prompt":"62","command":{"type":"draw"},"arrivedAt":1798183023332}', '[{"type":"CardDrawn","seat":1,"card":"dig-the-popper","move":1},{"type":"CardDrawn","seat":1,"card":"butter","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"63","deadline":1798183053332}', 1798183053332);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 63, 197, 1798183023418, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"73502940-bd1a-497f-ad7d-2f3bf2d4e82f","by":"person","prompt":"63","command":{"type":"play","card":"mega-portion"},"arrivedAt":1798183023418}', '[{"type":"CardPlayed","card":"mega-portion","seat":2},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"64","deadline":1798183023468}', 1798183023473);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 64, 199, 1798183023457, 'un66j9tjjvckju5p', '{"kind":"command","seat":3,"id":"1ed26646-39b2-4e03-bce0-2d9ccc672431","by":"person","prompt":"64","command":{"type":"veto","card":"hands-off"},"arrivedAt":1798183023457}', '[{"type":"VetoThrown","seat":3,"card":"hands-off"},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"65","deadline":1798183023507}', 1798183023512);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 65, 201, 1798183023544, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"MoveStopped","seat":2,"card":"mega-portion","veto":"hands-off"},{"type":"CardDrawn","seat":2,"card":"backstage-pass","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"66","deadline":1798183053544}', 1798183053544);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 66, 205, 1798183023591, 'un66j9tjjvckju5p', '{"kind":"command","seat":3,"id":"a540555e-4b16-4075-8814-fd372ad794aa","by":"person","prompt":"66","command":{"type":"play","card":"butter"},"arrivedAt":1798183023591}', '[{"type":"CardPlayed","card":"butter","seat":3},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"67","deadline":1798183023641}', 1798183023646);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 67, 207, 1798183023663, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":3,"card":"butter"},{"type":"CardDrawn","seat":3,"card":"dig-the-popper","move":2},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"68","deadline":1798183053663}', 1798183053663);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 71, 220, 1798183023944, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"FusionCompleted","seat":1,"card":"nacho","slots":[1,2]},{"type":"SlotTrashed","seat":3,"slot":2,"card":"butter","toppings":[]},{"type":"CardDrawn","seat":1,"card":"truffle","move":2},{"type":"DiscardAsked","seat":1}]', '{"id":"72","deadline":1798183053944}', 1798183053944);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 72, 224, 1798183023978, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"f7173aee-e888-42c2-8dc3-22b51e69a21a","by":"person","prompt":"72","command":{"type":"discard","card":"butter"},"arrivedAt":1798183023978}', '[{"type":"CardDiscarded","seat":1,"card":"butter"},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"73","deadline":1798183053978}', 1798183053978);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 73, 227, 1798183024065, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"1d7307b9-e15c-4afa-98f2-07e79bd93059","by":"person","prompt":"73","command":{"type":"play","card":"backstage-pass","take":"dig-the-popper"},"arrivedAt":1798183024065}', '[{"type":"CardPlayed","card":"backstage-pass","take":"dig-the-popper","seat":2},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"74","deadline":1798183024115}', 1798183024120);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 74, 229, 1798183024124, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"CardSalvaged","seat":2,"card":"dig-the-popper"},{"type":"CardSpent","seat":2,"card":"backstage-pass"},{"type":"CardDrawn","seat":2,"card":"not-in-this-cinema","move":2},{"type":"DiscardAsked","seat":2}]', '{"id":"75","deadline":1798183054124}', 1798183054124);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 75, 233, 1798183024164, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"60792963-be27-4c1a-a0b8-1bd9134943b5","by":"person","prompt":"75","command":{"type":"discard","card":"not-in-this-cinema"},"arrivedAt":1798183024164}', '[{"type":"CardDiscarded","seat":2,"card":"not-in-this-cinema"},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"76","deadline":1798183054164}', 1798183054164);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 79, 242, 1798183024318, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"e85b6f97-5e06-4f66-bfeb-904ec5ccbef6","by":"person","prompt":"79","command":{"type":"defend","card":"butter-smear"},"arrivedAt":1798183024318}', '[{"type":"DefenceRaised","seat":1,"card":"butter-smear"},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"80","deadline":1798183024368}', 1798183024373);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 90, 272, 1798183024988, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":3,"card":"caramel"},{"type":"CardDrawn","seat":3,"card":"caramel","move":2},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"91","deadline":1798183054988}', 1798183054988);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 91, 276, 1798183025065, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"83560b67-4f26-459d-b043-7b5999d29fe8","by":"person","prompt":"91","command":{"type":"play","card":"truffle"},"arrivedAt":1798183025065}', '[{"type":"CardPlayed","card":"truffle","seat":0},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"92","deadline":1798183025115}', 1798183025120);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 94, 284, 1798183025244, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":1,"card":"salted"},{"type":"CardDrawn","seat":1,"card":"mega-portion","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"95","deadline":1798183055244}', 1798183055244);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 95, 288, 1798183025320, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"4e915af6-df7d-4c9f-a9ee-288f2284f159","by":"person","prompt":"95","command":{"type":"fuse","fusion":"fudge","slots":[0,3],"target":1},"arrivedAt":1798183025320}', '[{"type":"FusionDeclared","slots":[0,3],"target":1,"seat":2,"card":"fudge"},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"96","deadline":1798183025370}', 1798183025375);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 96, 290, 1798183025384, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"FusionCompleted","seat":2,"card":"fudge","slots":[0,3]},{"type":"SeatStalled","seat":1},{"type":"CardDrawn","seat":2,"card":"ushers-broom","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"97","deadline":1798183055384}', 1798183055384);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 81, 246, 1798183024393, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"108d3d12-b68d-46db-af70-17900414108f","by":"person","prompt":"81","command":{"type":"veto","card":"hands-off"},"arrivedAt":1798183024393}', '[{"type":"VetoThrown","seat":0,"card":"hands-off"},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"82","deadline":1798183024443}', 1798183024448);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 82, 248, 1798183024460, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"MoveStopped","seat":3,"card":"burnt-popcorn","veto":"hands-off"},{"type":"CardDrawn","seat":3,"card":"truffle","move":2},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"83","deadline":1798183054460}', 1798183054460);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 83, 252, 1798183024497, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"c31ceff9-d8f6-4cd5-b002-a1946f2e4938","by":"person","prompt":"83","command":{"type":"play","card":"butter"},"arrivedAt":1798183024497}', '[{"type":"CardPlayed","card":"butter","seat":0},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"84","deadline":1798183024547}', 1798183024552);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 84, 254, 1798183024557, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":0,"card":"butter"},{"type":"CardDrawn","seat":0,"card":"truffle","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"85","deadline":1798183054557}', 1798183054557);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 85, 258, 1798183024656, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"aa4f46bd-c494-40fc-9b53-ce11fea61f7a","by":"person","prompt":"85","command":{"type":"draw"},"arrivedAt":1798183024656}', '[{"type":"CardDrawn","seat":1,"card":"salted","move":1},{"type":"CardDrawn","seat":1,"card":"butter-smear","move":2},{"type":"DiscardAsked","seat":1}]', '{"id":"86","deadline":1798183054656}', 1798183054656);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 86, 261, 1798183024744, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"992642c9-3af4-4559-94f1-d5d6c311722e","by":"person","prompt":"86","command":{"type":"discard","card":"butter-smear"},"arrivedAt":1798183024744}', '[{"type":"CardDiscarded","seat":1,"card":"butter-smear"},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"87","deadline":1798183054744}', 1798183054744);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 87, 264, 1798183024810, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"dc552f2d-80cd-4d96-a2f7-3fe4fae43260","by":"person","prompt":"87","command":{"type":"play","card":"caramel"},"arrivedAt":1798183024810}', '[{"type":"CardPlayed","card":"caramel","seat":2},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"88","deadline":1798183024860}', 1798183024865);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 88, 266, 1798183024868, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":2,"card":"caramel"},{"type":"CardDrawn","seat":2,"card":"burnt-popcorn","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"89","deadline":1798183054868}', 1798183054868);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 89, 270, 1798183024917, 'un66j9tjjvckju5p', '{"kind":"command","seat":3,"id":"6185ea9f-ae3f-45fe-bf27-4df9cce4aa9c","by":"person","prompt":"89","command":{"type":"play","card":"caramel"},"arrivedAt":1798183024917}', '[{"type":"CardPlayed","card":"caramel","seat":3},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"90","deadline":1798183024967}', 1798183024972);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 92, 278, 1798183025122, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":0,"card":"truffle"},{"type":"CardDrawn","seat":0,"card":"butter-extinguisher","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"93","deadline":1798183055122}', 1798183055122);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 93, 282, 1798183025181, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"1f30e5e0-4a87-4d0d-8ffc-8e10378f1dd5","by":"person","prompt":"93","command":{"type":"play","card":"salted"},"arrivedAt":1798183025181}', '[{"type":"CardPlayed","card":"salted","seat":1},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"94","deadline":1798183025231}', 1798183025236);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 99, 301, 1798183025630, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"863e0b50-61c6-4027-a06d-82cb89616438","by":"person","prompt":"99","command":{"type":"fuse","fusion":"truffle-butter","slots":[0,1],"target":1},"arrivedAt":1798183025630}', '[{"type":"FusionDeclared","slots":[0,1],"target":1,"seat":0,"card":"truffle-butter"},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"100","deadline":1798183025680}', 1798183025685);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 100, 303, 1798183025691, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"FusionCompleted","seat":0,"card":"truffle-butter","slots":[0,1]},{"type":"HandsSwapped","seat":0,"target":1,"gave":{"count":5,"cards":["butter","butter-extinguisher","butter-extinguisher","oh-come-on","yes-in-this-one"]},"got":{"count":7,"cards":["cheese","chilli","chilli","dig-the-popper","golden-kernel","mega-portion","truffle"]}},{"type":"CardDrawn","seat":0,"card":"cheese","move":2},{"type":"DiscardAsked","seat":0}]', '{"id":"101","deadline":1798183055691}', 1798183055691);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 101, 307, 1798183025728, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"8efcb35a-c209-479e-bc3c-86d69353edc4","by":"person","prompt":"101","command":{"type":"discard","card":"truffle"},"arrivedAt":1798183025728}', '[{"type":"CardDiscarded","seat":0,"card":"truffle"},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"102","deadline":1798183055728}', 1798183055728);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 108, 330, 1798183026135, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":3,"card":"chocolate"},{"type":"CardDrawn","seat":3,"card":"hands-off","move":2},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"109","deadline":1798183056135}', 1798183056135);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 109, 334, 1798183026177, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"4855d5fc-4698-4356-b1db-5e2ae33993fb","by":"person","prompt":"109","command":{"type":"play","card":"chilli"},"arrivedAt":1798183026177}', '[{"type":"CardPlayed","card":"chilli","seat":0},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"110","deadline":1798183026227}', 1798183026232);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 110, 336, 1798183026232, 'un66j9tjjvckju5p', '{"kind":"command","seat":3,"id":"d81739ab-d647-4566-ba13-923e69514c98","by":"person","prompt":"110","command":{"type":"veto","card":"hands-off"},"arrivedAt":1798183026232}', '[{"type":"VetoThrown","seat":3,"card":"hands-off"},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"111","deadline":1798183026282}', 1798183026287);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 113, 344, 1798183026374, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":1,"card":"salted"},{"type":"CardDrawn","seat":1,"card":"butter","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"114","deadline":1798183056374}', 1798183056374);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 114, 348, 1798183026402, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"350bc561-21c4-47af-86cb-6db334fd91d9","by":"person","prompt":"114","command":{"type":"play","card":"chocolate"},"arrivedAt":1798183026402}', '[{"type":"CardPlayed","card":"chocolate","seat":2},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"115","deadline":1798183026452}', 1798183026457);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 115, 350, 1798183026463, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":2,"card":"chocolate"},{"type":"CardDrawn","seat":2,"card":"chocolate","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"116","deadline":1798183056463}', 1798183056463);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 97, 295, 1798183025456, 'un66j9tjjvckju5p', '{"kind":"command","seat":3,"id":"f113327f-9e62-470e-b741-e1975ec898da","by":"person","prompt":"97","command":{"type":"play","card":"drizzle","slot":1},"arrivedAt":1798183025456}', '[{"type":"CardPlayed","card":"drizzle","slot":1,"seat":3},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"98","deadline":1798183025506}', 1798183025511);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 98, 297, 1798183025514, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"ToppingAdded","seat":3,"card":"drizzle","slot":1,"onto":"cheese"},{"type":"CardDrawn","seat":3,"card":"salted","move":2},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"99","deadline":1798183055514}', 1798183055514);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 102, 310, 1798183025760, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"3f9e2909-bc19-47a8-91d4-0c72562f651b","by":"person","prompt":"102","command":{"type":"draw"},"arrivedAt":1798183025760}', '[{"type":"CardDrawn","seat":1,"card":"salted","move":1},{"type":"CardDrawn","seat":1,"card":"sprinkles","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"103","deadline":1798183055760}', 1798183055760);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 103, 314, 1798183025851, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"309d8b4c-b0d8-4529-a4af-e9a480d00900","by":"person","prompt":"103","command":{"type":"play","card":"dig-the-popper"},"arrivedAt":1798183025851}', '[{"type":"CardPlayed","card":"dig-the-popper","seat":2},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"104","deadline":1798183025901}', 1798183025906);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 104, 316, 1798183025910, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"CardDug","seat":2,"card":"burnt-popcorn"},{"type":"CardDug","seat":2,"card":"yes-in-this-one"},{"type":"CardDug","seat":2,"card":"butter"},{"type":"KeepAsked","seat":2}]', '{"id":"105","deadline":1798183055910}', 1798183055910);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 105, 320, 1798183025940, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"57de6d10-edf4-4e4f-ad65-e592f9a304a3","by":"person","prompt":"105","command":{"type":"keep","card":"yes-in-this-one"},"arrivedAt":1798183025940}', '[{"type":"CardKept","seat":2,"card":"yes-in-this-one","trashed":["burnt-popcorn","butter"]},{"type":"CardSpent","seat":2,"card":"dig-the-popper"},{"type":"TrashReshuffled","count":45,"cards":["chocolate","hands-off","oh-come-on","butter","chocolate","dig-the-popper","burnt-popcorn","sprinkles","not-in-this-cinema","sticky-fingers","truffle","butter","hands-off","hands-off","butter","chocolate","not-in-this-cinema","burnt-popcorn","not-in-this-cinema","caramel","salted","backstage-pass","truffle","not-in-this-cinema","seat-kick","seat-kick","chilli","sticky-fingers","mega-portion","hands-off","ushers-broom","salted","butter-smear","cheese","ushers-broom","hands-off","chilli","oh-come-on","butter","not-in-this-cinema","butter-smear","sticky-fingers","seat-kick","seat-kick","butter-smear"]},{"type":"CardDrawn","seat":2,"card":"chocolate","move":2},{"type":"DiscardAsked","seat":2}]', '{"id":"106","deadline":1798183055940}', 1798183055940);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 106, 325, 1798183026042, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"c4775d13-a401-4a55-b0a7-f6f611e87e5f","by":"person","prompt":"106","command":{"type":"discard","card":"burnt-popcorn"},"arrivedAt":1798183026042}', '[{"type":"CardDiscarded","seat":2,"card":"burnt-popcorn"},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"107","deadline":1798183056042}', 1798183056042);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 107, 328, 1798183026075, 'un66j9tjjvckju5p', '{"kind":"command","seat":3,"id":"cd23335d-c53d-4d3f-84c4-2e7aa0645e2c","by":"person","prompt":"107","command":{"type":"play","card":"chocolate"},"arrivedAt":1798183026075}', '[{"type":"CardPlayed","card":"chocolate","seat":3},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"108","deadline":1798183026125}', 1798183026130);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 111, 338, 1798183026294, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"MoveStopped","seat":0,"card":"chilli","veto":"hands-off"},{"type":"CardDrawn","seat":0,"card":"oh-come-on","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"112","deadline":1798183056294}', 1798183056294);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 112, 342, 1798183026316, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"dae977f2-0a6f-48e0-9710-39a59fafc0f3","by":"person","prompt":"112","command":{"type":"play","card":"salted"},"arrivedAt":1798183026316}', '[{"type":"CardPlayed","card":"salted","seat":1},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"113","deadline":1798183026366}', 1798183026371);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 116, 354, 1798183026537, 'un66j9tjjvckju5p', '{"kind":"command","seat":3,"id":"8ec8f92d-2ea0-4a02-ad6a-e34c85a58cfc","by":"person","prompt":"116","command":{"type":"play","card":"caramel"},"arrivedAt":1798183026537}', '[{"type":"CardPlayed","card":"caramel","seat":3},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"117","deadline":1798183026587}', 1798183026592);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 117, 356, 1798183026597, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":3,"card":"caramel"},{"type":"CardDrawn","seat":3,"card":"dig-the-popper","move":2},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"118","deadline":1798183056597}', 1798183056597);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 118, 360, 1798183026664, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"be5e9f58-59c0-4269-92c8-99d15695e789","by":"person","prompt":"118","command":{"type":"draw"},"arrivedAt":1798183026664}', '[{"type":"CardDrawn","seat":0,"card":"burnt-popcorn","move":1},{"type":"CardDrawn","seat":0,"card":"sprinkles","move":2},{"type":"DiscardAsked","seat":0}]', '{"id":"119","deadline":1798183056664}', 1798183056664);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 119, 363, 1798183026765, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"85160b67-1787-47cf-8217-40767093d708","by":"person","prompt":"119","command":{"type":"discard","card":"golden-kernel"},"arrivedAt":1798183026765}', '[{"type":"CardDiscarded","seat":0,"card":"golden-kernel"},{"type":"DiscardAsked","seat":0}]', '{"id":"120","deadline":1798183056765}', 1798183056765);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 127, 384, 1798183027361, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"FusionCompleted","seat":3,"card":"fudge","slots":[2,3]},{"type":"SeatStalled","seat":2},{"type":"CardDrawn","seat":3,"card":"butter","move":2},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"128","deadline":1798183057361}', 1798183057361);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 128, 389, 1798183027435, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"ee6912ef-da69-40e8-9892-c0985dcf1b51","by":"person","prompt":"128","command":{"type":"draw"},"arrivedAt":1798183027435}', '[{"type":"CardDrawn","seat":0,"card":"hands-off","move":1},{"type":"CardDrawn","seat":0,"card":"hands-off","move":2},{"type":"DiscardAsked","seat":0}]', '{"id":"129","deadline":1798183057435}', 1798183057435);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 129, 392, 1798183027515, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"e1ae087e-c4d7-4499-a7f3-6b19ee1e277d","by":"person","prompt":"129","command":{"type":"discard","card":"chilli"},"arrivedAt":1798183027515}', '[{"type":"CardDiscarded","seat":0,"card":"chilli"},{"type":"DiscardAsked","seat":0}]', '{"id":"130","deadline":1798183057515}', 1798183057515);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 130, 394, 1798183027605, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"3aabd5bb-935f-441d-9ad3-fa5aaa6403d3","by":"person","prompt":"130","command":{"type":"discard","card":"cheese"},"arrivedAt":1798183027605}', '[{"type":"CardDiscarded","seat":0,"card":"cheese"},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"131","deadline":1798183057605}', 1798183057605);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 120, 365, 1798183026912, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"78ca2f79-d012-409a-b8c5-f96ab806a00a","by":"person","prompt":"120","command":{"type":"discard","card":"dig-the-popper"},"arrivedAt":1798183026912}', '[{"type":"CardDiscarded","seat":0,"card":"dig-the-popper"},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"121","deadline":1798183056912}', 1798183056912);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 121, 368, 1798183026950, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"2e89255a-b5e9-40d1-948e-31c76fd52c17","by":"person","prompt":"121","command":{"type":"play","card":"butter"},"arrivedAt":1798183026950}', '[{"type":"CardPlayed","card":"butter","seat":1},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"122","deadline":1798183027000}', 1798183027005);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 122, 370, 1798183027011, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":1,"card":"butter"},{"type":"CardDrawn","seat":1,"card":"not-in-this-cinema","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"123","deadline":1798183057011}', 1798183057011);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 123, 374, 1798183027044, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"65b42f1f-7bed-437f-9db4-62e5abe71ce6","by":"person","prompt":"123","command":{"type":"draw"},"arrivedAt":1798183027044}', '[{"type":"CardDrawn","seat":2,"card":"sticky-fingers","move":1},{"type":"CardDrawn","seat":2,"card":"truffle","move":2},{"type":"DiscardAsked","seat":2}]', '{"id":"124","deadline":1798183057044}', 1798183057044);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 124, 377, 1798183027155, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"555ba1a2-8adc-4b86-bea3-2812c0d5733e","by":"person","prompt":"124","command":{"type":"discard","card":"drizzle"},"arrivedAt":1798183027155}', '[{"type":"CardDiscarded","seat":2,"card":"drizzle"},{"type":"DiscardAsked","seat":2}]', '{"id":"125","deadline":1798183057155}', 1798183057155);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 125, 379, 1798183027252, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"2d6f9bb8-14dc-4328-8669-125969d3ad84","by":"person","prompt":"125","command":{"type":"discard","card":"ushers-broom"},"arrivedAt":1798183027252}', '[{"type":"CardDiscarded","seat":2,"card":"ushers-broom"},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"126","deadline":1798183057252}', 1798183057252);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 126, 382, 1798183027301, 'un66j9tjjvckju5p', '{"kind":"command","seat":3,"id":"976c861e-25b8-4993-b6ba-e55b908efced","by":"person","prompt":"126","command":{"type":"fuse","fusion":"fudge","slots":[2,3],"target":2},"arrivedAt":1798183027301}', '[{"type":"FusionDeclared","slots":[2,3],"target":2,"seat":3,"card":"fudge"},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"127","deadline":1798183027351}', 1798183027356);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 135, 409, 1798183027876, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"55db785f-81a6-49bd-9710-d3442a7b0fa6","by":"person","prompt":"135","command":{"type":"discard","card":"butter-extinguisher"},"arrivedAt":1798183027876}', '[{"type":"CardDiscarded","seat":2,"card":"butter-extinguisher"},{"type":"DiscardAsked","seat":2}]', '{"id":"136","deadline":1798183057876}', 1798183057876);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 136, 411, 1798183027962, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"5c7b4da8-ffd3-48d1-b2fc-ce732d37c2ea","by":"person","prompt":"136","command":{"type":"discard","card":"truffle"},"arrivedAt":1798183027962}', '[{"type":"CardDiscarded","seat":2,"card":"truffle"},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"137","deadline":1798183057962}', 1798183057962);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 137, 414, 1798183028002, 'un66j9tjjvckju5p', '{"kind":"command","seat":3,"id":"184296ac-92c5-4039-b0dd-bd40ac36666e","by":"person","prompt":"137","command":{"type":"play","card":"salted"},"arrivedAt":1798183028002}', '[{"type":"CardPlayed","card":"salted","seat":3},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"138","deadline":1798183028052}', 1798183028057);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 138, 416, 1798183028043, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"603dd69d-75cd-4fbf-ad91-19c5eeb8d985","by":"person","prompt":"138","command":{"type":"veto","card":"hands-off"},"arrivedAt":1798183028043}', '[{"type":"VetoThrown","seat":0,"card":"hands-off"},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"139","deadline":1798183028093}', 1798183028098);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 139, 418, 1798183028072, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"467a28d4-9543-4f42-9e53-a9d7aab15ba7","by":"person","prompt":"139","command":{"type":"counter","card":"oh-come-on"},"arrivedAt":1798183028072}', '[{"type":"VetoCountered","seat":1,"card":"oh-come-on","veto":"hands-off"},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"140","deadline":1798183028122}', 1798183028127);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 140, 420, 1798183028143, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":3,"card":"salted"},{"type":"MatchWon","by":"points","winners":[3],"places":[2,2,2,1]}]', NULL, NULL);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 2, 9, 1798183028511, 'un66j9tjjvckju5p', '{"kind":"match"}', '[{"type":"MatchPaused","seat":0}]', '{"id":"2","deadline":null}', NULL);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 3, 10, 1798183028522, 'un66j9tjjvckju5p', '{"kind":"match"}', '[{"type":"MatchResumed","seat":0}]', '{"id":"2","deadline":1798183088522}', 1798183088772);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 4, 11, 1798183028536, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"9091dfee-c149-421f-b4b7-035b1a6eb0f6","by":"person","prompt":"2","command":{"type":"pass"},"arrivedAt":1798183028536}', '[{"type":"SeatPassed","seat":0}]', '{"id":"2","deadline":1798183088522}', 1798183088772);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 5, 12, 1798183028557, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"71423672-f4d5-4ddd-a8a8-fd98f9ddc8b9","by":"person","prompt":"2","command":{"type":"veto","card":"hands-off"},"arrivedAt":1798183028557}', '[{"type":"VetoThrown","seat":1,"card":"hands-off"},{"type":"WindowOpened","seats":[0,2]}]', '{"id":"3","deadline":1798183088557}', 1798183028557);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 6, 14, 1798183028568, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:3","by":"bot","prompt":"3","command":{"type":"pass"},"arrivedAt":1798183028567}', '[{"type":"SeatPassed","seat":2}]', '{"id":"3","deadline":1798183088557}', 1798183088807);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 7, 15, 1798183028612, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"d004bdee-bafb-4bed-91f4-092bb63962a3","by":"person","prompt":"3","command":{"type":"pass"},"arrivedAt":1798183028612}', '[{"type":"SeatPassed","seat":0},{"type":"MoveStopped","seat":2,"card":"butter","veto":"hands-off"},{"type":"CardDrawn","seat":2,"card":"chilli","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":0}]', '{"id":"4","deadline":1798269428612}', 1798269428612);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 8, 20, 1798183028671, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"2c97a126-d2b1-4155-a8c4-066513c5a653","by":"person","prompt":"4","command":{"type":"play","card":"caramel"},"arrivedAt":1798183028671}', '[{"type":"CardPlayed","card":"caramel","seat":0},{"type":"WindowOpened","seats":[1,2]}]', '{"id":"5","deadline":1798183088671}', 1798183028671);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 9, 22, 1798183028685, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:5","by":"bot","prompt":"5","command":{"type":"pass"},"arrivedAt":1798183028684}', '[{"type":"SeatPassed","seat":2}]', '{"id":"5","deadline":1798183088671}', 1798183088921);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 107, 288, 1798183031981, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"90105aee-009b-4114-a0af-fa6ca0848e18","by":"person","prompt":"75","command":{"type":"pass"},"arrivedAt":1798183031981}', '[{"type":"SeatPassed","seat":1}]', '{"id":"75","deadline":1798183091964}', 1798183092214);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 131, 397, 1798183027623, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"52ddbff1-cc40-406b-bcdb-b374ac8a83a6","by":"person","prompt":"131","command":{"type":"fuse","fusion":"cinema-classic","slots":[2,4],"target":0},"arrivedAt":1798183027623}', '[{"type":"FusionDeclared","slots":[2,4],"target":0,"seat":1,"card":"cinema-classic"},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"132","deadline":1798183027673}', 1798183027678);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 132, 399, 1798183027680, 'un66j9tjjvckju5p', '{"kind":"expiry"}', '[{"type":"FusionCompleted","seat":1,"card":"cinema-classic","slots":[2,4]},{"type":"EffectFizzled","seat":1,"card":"cinema-classic"},{"type":"CardDrawn","seat":1,"card":"butter","move":2},{"type":"DiscardAsked","seat":1}]', '{"id":"133","deadline":1798183057680}', 1798183057680);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 133, 403, 1798183027720, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"280e4b02-f683-47c5-bfe5-34ca6120a52b","by":"person","prompt":"133","command":{"type":"discard","card":"yes-in-this-one"},"arrivedAt":1798183027720}', '[{"type":"CardDiscarded","seat":1,"card":"yes-in-this-one"},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"134","deadline":1798183057720}', 1798183057720);
INSERT INTO public.commits VALUES ('eauv575rhej8hp88', 134, 406, 1798183027788, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"fed04fe3-53d8-4ddb-b51e-f71a5ac6ff7b","by":"person","prompt":"134","command":{"type":"draw"},"arrivedAt":1798183027788}', '[{"type":"CardDrawn","seat":2,"card":"chocolate","move":1},{"type":"CardDrawn","seat":2,"card":"not-in-this-cinema","move":2},{"type":"DiscardAsked","seat":2}]', '{"id":"135","deadline":1798183057788}', 1798183057788);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 0, 1, 1798183028312, 'un66j9tjjvckju5p', '{"kind":"start"}', '[{"type":"MatchStarted","game":"popcorn","rulesVersion":1,"cardSet":"3f3ee4f665038c6cbbe0d9e55ce03a3dca9a2a1a1efe5ab8089b08b99b0da101","seats":3,"clock":{"moveMs":86400000,"windowMs":60000,"sealed":false,"botMs":0},"ranked":false},{"type":"DeckShuffled","count":80,"cards":["caramel","burnt-popcorn","hands-off","chocolate","hands-off","butter-extinguisher","chilli","yes-in-this-one","hands-off","drizzle","sticky-fingers","butter","not-in-this-cinema","yes-in-this-one","butter-smear","chilli","caramel","ushers-broom","golden-kernel","oh-come-on","sprinkles","chilli","cheese","dig-the-popper","caramel","caramel","butter-smear","caramel","dig-the-popper","mega-portion","backstage-pass","seat-kick","seat-kick","chilli","cheese","hands-off","burnt-popcorn","hands-off","dig-the-popper","sticky-fingers","butter","burnt-popcorn","cheese","mega-portion","not-in-this-cinema","butter","butter-smear","chocolate","oh-come-on","salted","yes-in-this-one","oh-come-on","butter","not-in-this-cinema","butter-extinguisher","salted","ushers-broom","not-in-this-cinema","ushers-broom","burnt-popcorn","truffle","salted","burnt-popcorn","mega-portion","salted","not-in-this-cinema","truffle","chocolate","cheese","seat-kick","sprinkles","seat-kick","cheese","chocolate","salted","butter","truffle","sticky-fingers","butter-extinguisher","drizzle"]},{"type":"HandDealt","seat":0,"count":5,"cards":["burnt-popcorn","caramel","chocolate","hands-off","hands-off"]},{"type":"HandDealt","seat":1,"count":5,"cards":["butter-extinguisher","chilli","drizzle","hands-off","yes-in-this-one"]},{"type":"HandDealt","seat":2,"count":5,"cards":["butter","butter-smear","not-in-this-cinema","sticky-fingers","yes-in-this-one"]},{"type":"TurnStarted","seat":2}]', '{"id":"1","deadline":1798269428312}', 1798183028312);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 1, 7, 1798183028363, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:1","by":"bot","prompt":"1","command":{"type":"play","card":"butter"},"arrivedAt":1798183028361}', '[{"type":"CardPlayed","card":"butter","seat":2},{"type":"WindowOpened","seats":[0,1]}]', '{"id":"2","deadline":1798183088363}', 1798183088613);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 13, 31, 1798183028846, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"74e633d5-716d-4e33-8296-48cf78b0c74e","by":"person","prompt":"7","command":{"type":"veto","card":"hands-off"},"arrivedAt":1798183028846}', '[{"type":"VetoThrown","seat":0,"card":"hands-off"},{"type":"WindowOpened","seats":[1,2]}]', '{"id":"8","deadline":1798183088846}', 1798183028846);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 14, 33, 1798183028856, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:8","by":"bot","prompt":"8","command":{"type":"pass"},"arrivedAt":1798183028855}', '[{"type":"SeatPassed","seat":2}]', '{"id":"8","deadline":1798183088846}', 1798183089096);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 15, 34, 1798183028867, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"2b3a2fdc-7cd7-41c0-96ab-df9ce42f9fc9","by":"person","prompt":"8","command":{"type":"pass"},"arrivedAt":1798183028867}', '[{"type":"SeatPassed","seat":1},{"type":"MoveStopped","seat":1,"card":"chilli","veto":"hands-off"},{"type":"CardDrawn","seat":1,"card":"ushers-broom","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"9","deadline":1798269428867}', 1798183028867);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 17, 41, 1798183028919, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"00de6a36-8362-4e9e-9bba-ce92fca4071e","by":"person","prompt":"10","command":{"type":"pass"},"arrivedAt":1798183028919}', '[{"type":"SeatPassed","seat":0}]', '{"id":"10","deadline":1798183088877}', 1798183089127);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 18, 42, 1798183028953, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"7c53c435-feae-4057-acb7-0d03cc01104b","by":"person","prompt":"10","command":{"type":"pass"},"arrivedAt":1798183028953}', '[{"type":"SeatPassed","seat":1},{"type":"BucketFilled","seat":2,"card":"chilli"},{"type":"CardDrawn","seat":2,"card":"golden-kernel","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":0}]', '{"id":"11","deadline":1798269428953}', 1798269428953);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 19, 47, 1798183029012, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"c23c3ac0-fd70-4809-be9e-e2c5c70b14a1","by":"person","prompt":"11","command":{"type":"play","card":"burnt-popcorn","target":1},"arrivedAt":1798183029012}', '[{"type":"CardPlayed","card":"burnt-popcorn","target":1,"seat":0},{"type":"WindowOpened","seats":[1,2]}]', '{"id":"12","deadline":1798183089012}', 1798183029012);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 20, 49, 1798183029026, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:12","by":"bot","prompt":"12","command":{"type":"pass"},"arrivedAt":1798183029025}', '[{"type":"SeatPassed","seat":2}]', '{"id":"12","deadline":1798183089012}', 1798183089262);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 24, 61, 1798183029174, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"58840d46-9587-4680-8d7b-00770528d7fb","by":"person","prompt":"15","command":{"type":"pass"},"arrivedAt":1798183029174}', '[{"type":"SeatPassed","seat":0}]', '{"id":"15","deadline":1798183089130}', 1798183089380);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 25, 62, 1798183029202, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"f3dbd2ce-e2a4-440a-a83c-40af6ecd6aab","by":"person","prompt":"15","command":{"type":"pass"},"arrivedAt":1798183029202}', '[{"type":"SeatPassed","seat":1},{"type":"BucketFilled","seat":2,"card":"golden-kernel"},{"type":"CardDrawn","seat":2,"card":"cheese","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":0}]', '{"id":"16","deadline":1798269429202}', 1798269429202);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 26, 67, 1798183029249, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"6e2e1a92-51e1-40f7-9831-b36466662f2d","by":"person","prompt":"16","command":{"type":"play","card":"chocolate"},"arrivedAt":1798183029249}', '[{"type":"CardPlayed","card":"chocolate","seat":0},{"type":"WindowOpened","seats":[1,2]}]', '{"id":"17","deadline":1798183089249}', 1798183029249);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 31, 79, 1798183029428, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"90ec6c3e-35d6-4a77-8e3b-010ce1adc99f","by":"person","prompt":"20","command":{"type":"draw"},"arrivedAt":1798183029428}', '[{"type":"CardDrawn","seat":1,"card":"caramel","move":1},{"type":"CardDrawn","seat":1,"card":"caramel","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"21","deadline":1798269429428}', 1798183029428);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 37, 95, 1798183029610, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:25","by":"bot","prompt":"25","command":{"type":"pass"},"arrivedAt":1798183029609}', '[{"type":"SeatPassed","seat":2}]', '{"id":"25","deadline":1798183089599}', 1798183089849);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 38, 96, 1798183029634, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"a667dfb7-cc9a-4f2c-b82c-e8ccddb349a1","by":"person","prompt":"25","command":{"type":"pass"},"arrivedAt":1798183029634}', '[{"type":"SeatPassed","seat":1},{"type":"BucketFilled","seat":0,"card":"caramel"},{"type":"CardDrawn","seat":0,"card":"caramel","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"26","deadline":1798269429634}', 1798269429634);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 39, 101, 1798183029701, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"3ca5de4e-5206-40a0-b098-611a2fd13e9a","by":"person","prompt":"26","command":{"type":"play","card":"chilli"},"arrivedAt":1798183029701}', '[{"type":"CardPlayed","card":"chilli","seat":1},{"type":"WindowOpened","seats":[0,2]}]', '{"id":"27","deadline":1798183089701}', 1798183029701);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 40, 103, 1798183029708, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:27","by":"bot","prompt":"27","command":{"type":"pass"},"arrivedAt":1798183029705}', '[{"type":"SeatPassed","seat":2}]', '{"id":"27","deadline":1798183089701}', 1798183089951);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 41, 104, 1798183029767, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"14c538e7-c8f3-4286-8f7e-ac5d5792ce5f","by":"person","prompt":"27","command":{"type":"pass"},"arrivedAt":1798183029767}', '[{"type":"SeatPassed","seat":0},{"type":"BucketFilled","seat":1,"card":"chilli"},{"type":"CardDrawn","seat":1,"card":"dig-the-popper","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"28","deadline":1798269429767}', 1798183029767);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 42, 109, 1798183029785, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:28","by":"bot","prompt":"28","command":{"type":"play","card":"sticky-fingers","target":1},"arrivedAt":1798183029778}', '[{"type":"CardPlayed","card":"sticky-fingers","target":1,"seat":2},{"type":"WindowOpened","seats":[0,1]}]', '{"id":"29","deadline":1798183089785}', 1798183090035);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 43, 111, 1798183029804, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"60dffb20-01d4-4aa7-bc2b-148a2cd3ba3a","by":"person","prompt":"29","command":{"type":"pass"},"arrivedAt":1798183029804}', '[{"type":"SeatPassed","seat":1}]', '{"id":"29","deadline":1798183089785}', 1798183090035);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 44, 112, 1798183029846, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"ea14b591-305d-41ef-a307-084fe14a66fe","by":"person","prompt":"29","command":{"type":"pass"},"arrivedAt":1798183029846}', '[{"type":"SeatPassed","seat":0},{"type":"CardStolen","seat":2,"from":1,"card":"sprinkles"},{"type":"CardSpent","seat":2,"card":"sticky-fingers"},{"type":"CardDrawn","seat":2,"card":"mega-portion","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":0}]', '{"id":"30","deadline":1798269429846}', 1798269429846);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 45, 118, 1798183029920, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"55988c88-1fcf-4402-a73d-e4e9c2e2d724","by":"person","prompt":"30","command":{"type":"fuse","fusion":"fudge","slots":[1,2],"target":2},"arrivedAt":1798183029920}', '[{"type":"FusionDeclared","slots":[1,2],"target":2,"seat":0,"card":"fudge"},{"type":"WindowOpened","seats":[1,2]}]', '{"id":"31","deadline":1798183089920}', 1798183029920);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 53, 142, 1798183030238, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:36","by":"bot","prompt":"36","command":{"type":"pass"},"arrivedAt":1798183030237}', '[{"type":"SeatPassed","seat":2}]', '{"id":"36","deadline":1798183090226}', 1798183090476);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 54, 143, 1798183030250, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"354d39d1-60f7-4220-b642-8faee094a001","by":"person","prompt":"36","command":{"type":"pass"},"arrivedAt":1798183030250}', '[{"type":"SeatPassed","seat":1},{"type":"CardSalvaged","seat":0,"card":"yes-in-this-one"},{"type":"CardSpent","seat":0,"card":"backstage-pass"},{"type":"CardDrawn","seat":0,"card":"cheese","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"37","deadline":1798269430250}', 1798269430250);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 55, 149, 1798183030328, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"8fb45643-92b4-4c3d-aceb-96c03236d080","by":"person","prompt":"37","command":{"type":"play","card":"dig-the-popper"},"arrivedAt":1798183030328}', '[{"type":"CardPlayed","card":"dig-the-popper","seat":1},{"type":"WindowOpened","seats":[0,2]}]', '{"id":"38","deadline":1798183090328}', 1798183030328);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 56, 151, 1798183030333, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:38","by":"bot","prompt":"38","command":{"type":"pass"},"arrivedAt":1798183030333}', '[{"type":"SeatPassed","seat":2}]', '{"id":"38","deadline":1798183090328}', 1798183090578);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 59, 162, 1798183030403, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:40","by":"bot","prompt":"40","command":{"type":"play","card":"seat-kick","target":0},"arrivedAt":1798183030402}', '[{"type":"CardPlayed","card":"seat-kick","target":0,"seat":2},{"type":"WindowOpened","seats":[0,1]}]', '{"id":"41","deadline":1798183090403}', 1798183090653);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 60, 164, 1798183030463, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"fb893f9e-0bcc-4453-aeca-c77c04ce915e","by":"person","prompt":"41","command":{"type":"pass"},"arrivedAt":1798183030463}', '[{"type":"SeatPassed","seat":0}]', '{"id":"41","deadline":1798183090403}', 1798183090653);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 61, 165, 1798183030489, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"ee1df575-abcc-41b9-9adc-ad307447bf3d","by":"person","prompt":"41","command":{"type":"pass"},"arrivedAt":1798183030489}', '[{"type":"SeatPassed","seat":1},{"type":"SlotTrashed","seat":0,"slot":1,"card":"fudge","toppings":[]},{"type":"CardSpent","seat":2,"card":"seat-kick"},{"type":"CardDrawn","seat":2,"card":"sticky-fingers","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":0}]', '{"id":"42","deadline":1798269430489}', 1798269430489);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 62, 171, 1798183030541, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"7515a652-d486-4f5c-a510-b70a1b1c8ab3","by":"person","prompt":"42","command":{"type":"draw"},"arrivedAt":1798183030541}', '[{"type":"CardDrawn","seat":0,"card":"butter","move":1},{"type":"CardDrawn","seat":0,"card":"burnt-popcorn","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"43","deadline":1798269430541}', 1798269430541);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 63, 175, 1798183030558, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"98243514-60ff-42f9-a7e5-a2ab47543412","by":"person","prompt":"43","command":{"type":"draw"},"arrivedAt":1798183030558}', '[{"type":"CardDrawn","seat":1,"card":"cheese","move":1},{"type":"CardDrawn","seat":1,"card":"mega-portion","move":2},{"type":"DiscardAsked","seat":1}]', '{"id":"44","deadline":1798269430558}', 1798269430558);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 36, 93, 1798183029599, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"5472d057-f436-4047-b26f-3b57e602df16","by":"person","prompt":"24","command":{"type":"play","card":"caramel"},"arrivedAt":1798183029599}', '[{"type":"CardPlayed","card":"caramel","seat":0},{"type":"WindowOpened","seats":[1,2]}]', '{"id":"25","deadline":1798183089599}', 1798183029599);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 46, 120, 1798183029936, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:31","by":"bot","prompt":"31","command":{"type":"pass"},"arrivedAt":1798183029935}', '[{"type":"SeatPassed","seat":2}]', '{"id":"31","deadline":1798183089920}', 1798183090170);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 47, 121, 1798183029963, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"eb5623ad-8679-4fb4-8c76-b4d73ae0bafb","by":"person","prompt":"31","command":{"type":"pass"},"arrivedAt":1798183029963}', '[{"type":"SeatPassed","seat":1},{"type":"FusionCompleted","seat":0,"card":"fudge","slots":[1,2]},{"type":"SeatStalled","seat":2},{"type":"CardDrawn","seat":0,"card":"backstage-pass","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"32","deadline":1798269429963}', 1798269429963);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 48, 127, 1798183030045, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"ef8a6ab8-3ecd-4a59-b73f-c8f137eaaef9","by":"person","prompt":"32","command":{"type":"play","card":"ushers-broom","slot":1},"arrivedAt":1798183030045}', '[{"type":"CardPlayed","card":"ushers-broom","slot":1,"seat":1},{"type":"WindowOpened","seats":[0,2]}]', '{"id":"33","deadline":1798183090045}', 1798183030045);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 49, 129, 1798183030063, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:33","by":"bot","prompt":"33","command":{"type":"pass"},"arrivedAt":1798183030063}', '[{"type":"SeatPassed","seat":2}]', '{"id":"33","deadline":1798183090045}', 1798183090295);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 50, 130, 1798183030132, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"07b982b0-a5dd-4b92-b733-74dbd44d8829","by":"person","prompt":"33","command":{"type":"pass"},"arrivedAt":1798183030132}', '[{"type":"SeatPassed","seat":0},{"type":"SlotTrashed","seat":1,"slot":1,"card":"chilli","toppings":[]},{"type":"CardSpent","seat":1,"card":"ushers-broom"},{"type":"CardDrawn","seat":1,"card":"seat-kick","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"34","deadline":1798269430132}', 1798183030132);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 51, 136, 1798183030138, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:34","by":"bot","prompt":"34","command":{"type":"draw"},"arrivedAt":1798183030137}', '[{"type":"CardDrawn","seat":2,"card":"seat-kick","move":1},{"type":"CardDrawn","seat":2,"card":"chilli","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":0}]', '{"id":"35","deadline":1798269430138}', 1798269430138);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 52, 140, 1798183030226, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"2a88c3b3-79da-433d-b491-2375586ccdfc","by":"person","prompt":"35","command":{"type":"play","card":"backstage-pass","take":"yes-in-this-one"},"arrivedAt":1798183030226}', '[{"type":"CardPlayed","card":"backstage-pass","take":"yes-in-this-one","seat":0},{"type":"WindowOpened","seats":[1,2]}]', '{"id":"36","deadline":1798183090226}', 1798183030226);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 57, 152, 1798183030379, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"875b37e7-8eef-45cb-9b8b-cd6fac86c53a","by":"person","prompt":"38","command":{"type":"pass"},"arrivedAt":1798183030379}', '[{"type":"SeatPassed","seat":0},{"type":"CardDug","seat":1,"card":"hands-off"},{"type":"CardDug","seat":1,"card":"burnt-popcorn"},{"type":"CardDug","seat":1,"card":"hands-off"},{"type":"KeepAsked","seat":1}]', '{"id":"39","deadline":1798269430379}', 1798269430379);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 58, 157, 1798183030398, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"c63b1dcb-a71f-4858-9641-8fdaa3976f4f","by":"person","prompt":"39","command":{"type":"keep","card":"burnt-popcorn"},"arrivedAt":1798183030398}', '[{"type":"CardKept","seat":1,"card":"burnt-popcorn","trashed":["hands-off","hands-off"]},{"type":"CardSpent","seat":1,"card":"dig-the-popper"},{"type":"CardDrawn","seat":1,"card":"dig-the-popper","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"40","deadline":1798269430398}', 1798183030398);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 31, 75, 1798183033816, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"09f08973-e9c0-41ed-ab8e-ea05e1d39d34","by":"person","prompt":"19","command":{"type":"pass"},"arrivedAt":1798183033816}', '[{"type":"SeatPassed","seat":0},{"type":"AttackDeflected","seat":1,"card":"butter-smear","target":2},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"20","deadline":1798183093816}', 1798183033816);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 35, 85, 1798183033973, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"7d2457d8-3c5c-430f-a4ae-3c2174badf95","by":"person","prompt":"21","command":{"type":"play","card":"seat-kick","target":2},"arrivedAt":1798183033973}', '[{"type":"CardPlayed","card":"seat-kick","target":2,"seat":0},{"type":"WindowOpened","seats":[1,2]}]', '{"id":"22","deadline":1798183093973}', 1798183033973);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 36, 87, 1798183033978, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:22","by":"bot","prompt":"22","command":{"type":"pass"},"arrivedAt":1798183033978}', '[{"type":"SeatPassed","seat":2}]', '{"id":"22","deadline":1798183093973}', 1798183094223);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 39, 96, 1798183034072, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:24","by":"bot","prompt":"24","command":{"type":"pass"},"arrivedAt":1798183034072}', '[{"type":"SeatPassed","seat":2}]', '{"id":"24","deadline":1798183094059}', 1798183094309);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 42, 104, 1798183034146, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"cc0b474b-2781-4166-a1a9-c18fe912c204","by":"person","prompt":"26","command":{"type":"pass"},"arrivedAt":1798183034146}', '[{"type":"SeatPassed","seat":1}]', '{"id":"26","deadline":1798183094133}', 1798183094383);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 43, 105, 1798183034183, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"07e376e9-0f99-464b-ab1f-fe0d6fd919f1","by":"person","prompt":"26","command":{"type":"pass"},"arrivedAt":1798183034183}', '[{"type":"SeatPassed","seat":0},{"type":"BucketFilled","seat":2,"card":"chocolate"},{"type":"CardDrawn","seat":2,"card":"butter-extinguisher","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":0}]', '{"id":"27","deadline":1798269434183}', 1798269434183);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 44, 110, 1798183034246, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"ed88b07e-168c-453e-a931-39f1b1386e2c","by":"person","prompt":"27","command":{"type":"play","card":"burnt-popcorn","target":1},"arrivedAt":1798183034246}', '[{"type":"CardPlayed","card":"burnt-popcorn","target":1,"seat":0},{"type":"WindowOpened","seats":[1,2]}]', '{"id":"28","deadline":1798183094246}', 1798183034246);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 45, 112, 1798183034257, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:28","by":"bot","prompt":"28","command":{"type":"pass"},"arrivedAt":1798183034255}', '[{"type":"SeatPassed","seat":2}]', '{"id":"28","deadline":1798183094246}', 1798183094496);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 49, 121, 1798183034367, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"6faa33d7-47a9-4551-a229-ba8836d8637d","by":"person","prompt":"30","command":{"type":"veto","card":"hands-off"},"arrivedAt":1798183034367}', '[{"type":"VetoThrown","seat":0,"card":"hands-off"},{"type":"WindowOpened","seats":[1,2]}]', '{"id":"31","deadline":1798183094367}', 1798183034367);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 50, 123, 1798183034381, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:31","by":"bot","prompt":"31","command":{"type":"pass"},"arrivedAt":1798183034379}', '[{"type":"SeatPassed","seat":2}]', '{"id":"31","deadline":1798183094367}', 1798183094617);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 64, 178, 1798183030621, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"93108a6d-e0a8-4fca-9c18-5cc59d863191","by":"person","prompt":"44","command":{"type":"discard","card":"caramel"},"arrivedAt":1798183030621}', '[{"type":"CardDiscarded","seat":1,"card":"caramel"},{"type":"DiscardAsked","seat":1}]', '{"id":"45","deadline":1798269430621}', 1798269430621);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 65, 180, 1798183030684, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"91963438-4fa0-439e-8ddf-c2ca7546000f","by":"person","prompt":"45","command":{"type":"discard","card":"mega-portion"},"arrivedAt":1798183030684}', '[{"type":"CardDiscarded","seat":1,"card":"mega-portion"},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"46","deadline":1798269430684}', 1798183030684);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 66, 183, 1798183030690, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:46","by":"bot","prompt":"46","command":{"type":"play","card":"mega-portion"},"arrivedAt":1798183030689}', '[{"type":"CardPlayed","card":"mega-portion","seat":2},{"type":"WindowOpened","seats":[0,1]}]', '{"id":"47","deadline":1798183090690}', 1798183090940);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 67, 185, 1798183030740, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"aa3f7067-f308-40ab-bdb6-629586e63ab7","by":"person","prompt":"47","command":{"type":"pass"},"arrivedAt":1798183030740}', '[{"type":"SeatPassed","seat":0}]', '{"id":"47","deadline":1798183090690}', 1798183090940);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 68, 186, 1798183030756, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"55e9c872-acc9-4149-bfb2-2c7cdcb9d127","by":"person","prompt":"47","command":{"type":"pass"},"arrivedAt":1798183030756}', '[{"type":"SeatPassed","seat":1},{"type":"BucketFilled","seat":2,"card":"mega-portion"},{"type":"CardDrawn","seat":2,"card":"not-in-this-cinema","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":0}]', '{"id":"48","deadline":1798269430756}', 1798269430756);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 69, 191, 1798183030804, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"486917a9-95f0-4fdd-87a4-e5e1648fc894","by":"person","prompt":"48","command":{"type":"draw"},"arrivedAt":1798183030804}', '[{"type":"CardDrawn","seat":0,"card":"butter","move":1},{"type":"CardDrawn","seat":0,"card":"butter-smear","move":2},{"type":"DiscardAsked","seat":0}]', '{"id":"49","deadline":1798269430804}', 1798269430804);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 70, 194, 1798183030863, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"8fd7b902-440e-4a95-9c64-52a5657f913b","by":"person","prompt":"49","command":{"type":"discard","card":"burnt-popcorn"},"arrivedAt":1798183030863}', '[{"type":"CardDiscarded","seat":0,"card":"burnt-popcorn"},{"type":"DiscardAsked","seat":0}]', '{"id":"50","deadline":1798269430863}', 1798269430863);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 71, 196, 1798183030921, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"7a30676e-6479-4d85-aaca-c8a0f0837a61","by":"person","prompt":"50","command":{"type":"discard","card":"cheese"},"arrivedAt":1798183030921}', '[{"type":"CardDiscarded","seat":0,"card":"cheese"},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"51","deadline":1798269430921}', 1798269430921);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 73, 201, 1798183030959, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:52","by":"bot","prompt":"52","command":{"type":"defend","card":"butter-smear"},"arrivedAt":1798183030953}', '[{"type":"DefenceRaised","seat":2,"card":"butter-smear"},{"type":"WindowOpened","seats":[0,1]}]', '{"id":"53","deadline":1798183090959}', 1798183091209);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 74, 203, 1798183030995, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"f0087058-64fe-4e35-8b40-eb6ad9aac409","by":"person","prompt":"53","command":{"type":"pass"},"arrivedAt":1798183030995}', '[{"type":"SeatPassed","seat":0}]', '{"id":"53","deadline":1798183090959}', 1798183091209);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 75, 204, 1798183031013, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"46ff8f47-05d6-4f11-b192-2218d96859b6","by":"person","prompt":"53","command":{"type":"pass"},"arrivedAt":1798183031013}', '[{"type":"SeatPassed","seat":1},{"type":"AttackDeflected","seat":2,"card":"butter-smear","target":0},{"type":"WindowOpened","seats":[0,2]}]', '{"id":"54","deadline":1798183091013}', 1798183031013);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 76, 207, 1798183031017, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:54","by":"bot","prompt":"54","command":{"type":"pass"},"arrivedAt":1798183031017}', '[{"type":"SeatPassed","seat":2}]', '{"id":"54","deadline":1798183091013}', 1798183091263);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 77, 208, 1798183031069, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"f4b79877-2477-4792-86a6-8cf34b80a0ab","by":"person","prompt":"54","command":{"type":"pass"},"arrivedAt":1798183031069}', '[{"type":"SeatPassed","seat":0},{"type":"SlotTrashed","seat":0,"slot":0,"card":"caramel","toppings":[]},{"type":"CardSpent","seat":1,"card":"seat-kick"},{"type":"CardDrawn","seat":1,"card":"chocolate","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"55","deadline":1798269431069}', 1798183031069);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 78, 214, 1798183031077, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:55","by":"bot","prompt":"55","command":{"type":"play","card":"chilli"},"arrivedAt":1798183031076}', '[{"type":"CardPlayed","card":"chilli","seat":2},{"type":"WindowOpened","seats":[0,1]}]', '{"id":"56","deadline":1798183091077}', 1798183091327);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 84, 230, 1798183031311, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"8421e741-63a3-4ae8-ba8b-067b3b66166a","by":"person","prompt":"59","command":{"type":"play","card":"cheese"},"arrivedAt":1798183031311}', '[{"type":"CardPlayed","card":"cheese","seat":1},{"type":"WindowOpened","seats":[0,2]}]', '{"id":"60","deadline":1798183091311}', 1798183031311);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 85, 232, 1798183031317, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:60","by":"bot","prompt":"60","command":{"type":"pass"},"arrivedAt":1798183031316}', '[{"type":"SeatPassed","seat":2}]', '{"id":"60","deadline":1798183091311}', 1798183091561);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 88, 240, 1798183031388, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"47434245-c0cf-4bb8-a61f-7e1b820b2510","by":"person","prompt":"62","command":{"type":"pass"},"arrivedAt":1798183031388}', '[{"type":"SeatPassed","seat":1}]', '{"id":"62","deadline":1798183091377}', 1798183091627);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 89, 241, 1798183031437, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"441ad7c9-443d-4019-a70b-03054f1cb23e","by":"person","prompt":"62","command":{"type":"pass"},"arrivedAt":1798183031437}', '[{"type":"SeatPassed","seat":0},{"type":"ToppingAdded","seat":2,"card":"sprinkles","slot":3,"onto":"chilli"},{"type":"CardDrawn","seat":2,"card":"oh-come-on","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":0}]', '{"id":"63","deadline":1798269431437}', 1798269431437);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 90, 246, 1798183031489, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"5dc45fcf-26bc-4553-b77c-79ef8795143e","by":"person","prompt":"63","command":{"type":"play","card":"dig-the-popper"},"arrivedAt":1798183031489}', '[{"type":"CardPlayed","card":"dig-the-popper","seat":0},{"type":"WindowOpened","seats":[1,2]}]', '{"id":"64","deadline":1798183091489}', 1798183031489);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 96, 263, 1798183031654, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:68","by":"bot","prompt":"68","command":{"type":"pass"},"arrivedAt":1798183031653}', '[{"type":"SeatPassed","seat":2}]', '{"id":"68","deadline":1798183091642}', 1798183091892);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 72, 199, 1798183030942, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"ac1bd487-cf5f-4713-bdd6-a8907dcc1749","by":"person","prompt":"51","command":{"type":"play","card":"seat-kick","target":2},"arrivedAt":1798183030942}', '[{"type":"CardPlayed","card":"seat-kick","target":2,"seat":1},{"type":"WindowOpened","seats":[0,2]}]', '{"id":"52","deadline":1798183090942}', 1798183030942);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 79, 216, 1798183031092, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"2c346427-03fb-463e-b262-f80521a83233","by":"person","prompt":"56","command":{"type":"pass"},"arrivedAt":1798183031092}', '[{"type":"SeatPassed","seat":1}]', '{"id":"56","deadline":1798183091077}', 1798183091327);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 80, 217, 1798183031142, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"d07a4e16-a6ce-4c7f-a5d6-689acc095716","by":"person","prompt":"56","command":{"type":"pass"},"arrivedAt":1798183031142}', '[{"type":"SeatPassed","seat":0},{"type":"BucketFilled","seat":2,"card":"chilli"},{"type":"CardDrawn","seat":2,"card":"oh-come-on","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":0}]', '{"id":"57","deadline":1798269431142}', 1798269431142);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 81, 222, 1798183031213, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"5c7d0af0-87bb-491a-9728-b718ffdb36e2","by":"person","prompt":"57","command":{"type":"play","card":"butter"},"arrivedAt":1798183031213}', '[{"type":"CardPlayed","card":"butter","seat":0},{"type":"WindowOpened","seats":[1,2]}]', '{"id":"58","deadline":1798183091213}', 1798183031213);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 82, 224, 1798183031222, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:58","by":"bot","prompt":"58","command":{"type":"pass"},"arrivedAt":1798183031216}', '[{"type":"SeatPassed","seat":2}]', '{"id":"58","deadline":1798183091213}', 1798183091463);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 83, 225, 1798183031236, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"30062cc2-89c0-4768-87a3-5aeb04d77a9b","by":"person","prompt":"58","command":{"type":"pass"},"arrivedAt":1798183031236}', '[{"type":"SeatPassed","seat":1},{"type":"BucketFilled","seat":0,"card":"butter"},{"type":"CardDrawn","seat":0,"card":"salted","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"59","deadline":1798269431236}', 1798269431236);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 86, 233, 1798183031366, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"6676d9e1-828f-4d30-855e-d166e9922129","by":"person","prompt":"60","command":{"type":"pass"},"arrivedAt":1798183031366}', '[{"type":"SeatPassed","seat":0},{"type":"BucketFilled","seat":1,"card":"cheese"},{"type":"CardDrawn","seat":1,"card":"yes-in-this-one","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"61","deadline":1798269431366}', 1798183031366);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 87, 238, 1798183031377, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:61","by":"bot","prompt":"61","command":{"type":"play","card":"sprinkles","slot":3},"arrivedAt":1798183031376}', '[{"type":"CardPlayed","card":"sprinkles","slot":3,"seat":2},{"type":"WindowOpened","seats":[0,1]}]', '{"id":"62","deadline":1798183091377}', 1798183091627);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 91, 248, 1798183031502, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:64","by":"bot","prompt":"64","command":{"type":"pass"},"arrivedAt":1798183031502}', '[{"type":"SeatPassed","seat":2}]', '{"id":"64","deadline":1798183091489}', 1798183091739);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 92, 249, 1798183031520, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"57e109de-2b13-4745-bd21-2a6512ab7a68","by":"person","prompt":"64","command":{"type":"pass"},"arrivedAt":1798183031520}', '[{"type":"SeatPassed","seat":1},{"type":"CardDug","seat":0,"card":"butter"},{"type":"CardDug","seat":0,"card":"not-in-this-cinema"},{"type":"CardDug","seat":0,"card":"butter-extinguisher"},{"type":"KeepAsked","seat":0}]', '{"id":"65","deadline":1798269431520}', 1798269431520);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 93, 254, 1798183031566, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"51550f1c-761d-4086-ba8e-2ff354941e6b","by":"person","prompt":"65","command":{"type":"keep","card":"not-in-this-cinema"},"arrivedAt":1798183031566}', '[{"type":"CardKept","seat":0,"card":"not-in-this-cinema","trashed":["butter","butter-extinguisher"]},{"type":"CardSpent","seat":0,"card":"dig-the-popper"},{"type":"CardDrawn","seat":0,"card":"salted","move":2},{"type":"DiscardAsked","seat":0}]', '{"id":"66","deadline":1798269431566}', 1798269431566);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 94, 258, 1798183031621, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"868469b5-a83c-419a-9287-9fe26c63f3a7","by":"person","prompt":"66","command":{"type":"discard","card":"butter-smear"},"arrivedAt":1798183031621}', '[{"type":"CardDiscarded","seat":0,"card":"butter-smear"},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"67","deadline":1798269431621}', 1798269431621);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 95, 261, 1798183031642, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"2c0190d2-c3e3-409f-9faa-c1d242429e22","by":"person","prompt":"67","command":{"type":"play","card":"caramel"},"arrivedAt":1798183031642}', '[{"type":"CardPlayed","card":"caramel","seat":1},{"type":"WindowOpened","seats":[0,2]}]', '{"id":"68","deadline":1798183091642}', 1798183031642);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 99, 267, 1798183031726, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"7d30d8f0-07b8-4dc1-ae9b-e1b9b4c611d6","by":"person","prompt":"69","command":{"type":"counter","card":"yes-in-this-one"},"arrivedAt":1798183031726}', '[{"type":"VetoCountered","seat":1,"card":"yes-in-this-one","veto":"not-in-this-cinema"},{"type":"WindowOpened","seats":[0,2]}]', '{"id":"70","deadline":1798183091726}', 1798183031726);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 101, 270, 1798183031782, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"ce5c290e-990a-4807-8bae-ce91b1de883b","by":"person","prompt":"70","command":{"type":"pass"},"arrivedAt":1798183031782}', '[{"type":"SeatPassed","seat":0},{"type":"BucketFilled","seat":1,"card":"caramel"},{"type":"CardDrawn","seat":1,"card":"ushers-broom","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"71","deadline":1798269431782}', 1798183031782);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 102, 275, 1798183031794, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:71","by":"bot","prompt":"71","command":{"type":"play","card":"sticky-fingers","target":1},"arrivedAt":1798183031793}', '[{"type":"CardPlayed","card":"sticky-fingers","target":1,"seat":2},{"type":"WindowOpened","seats":[0,1]}]', '{"id":"72","deadline":1798183091794}', 1798183092044);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 103, 277, 1798183031820, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"04df59fb-192f-4e78-9efd-82f3d815a9ab","by":"person","prompt":"72","command":{"type":"pass"},"arrivedAt":1798183031820}', '[{"type":"SeatPassed","seat":1}]', '{"id":"72","deadline":1798183091794}', 1798183092044);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 104, 278, 1798183031873, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"5e05e5ae-f387-4abe-a991-ddecc1888e50","by":"person","prompt":"72","command":{"type":"pass"},"arrivedAt":1798183031873}', '[{"type":"SeatPassed","seat":0},{"type":"CardStolen","seat":2,"from":1,"card":"ushers-broom"},{"type":"CardSpent","seat":2,"card":"sticky-fingers"},{"type":"CardDrawn","seat":2,"card":"not-in-this-cinema","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":0}]', '{"id":"73","deadline":1798269431873}', 1798269431873);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 106, 286, 1798183031964, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:74","by":"bot","prompt":"74","command":{"type":"veto","card":"not-in-this-cinema"},"arrivedAt":1798183031964}', '[{"type":"VetoThrown","seat":2,"card":"not-in-this-cinema"},{"type":"WindowOpened","seats":[0,1]}]', '{"id":"75","deadline":1798183091964}', 1798183092214);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 97, 264, 1798183031693, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"d0c9a64f-41b2-454e-9c30-b4ee8e06d875","by":"person","prompt":"68","command":{"type":"veto","card":"not-in-this-cinema"},"arrivedAt":1798183031693}', '[{"type":"VetoThrown","seat":0,"card":"not-in-this-cinema"},{"type":"WindowOpened","seats":[1,2]}]', '{"id":"69","deadline":1798183091693}', 1798183031693);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 98, 266, 1798183031706, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:69","by":"bot","prompt":"69","command":{"type":"pass"},"arrivedAt":1798183031706}', '[{"type":"SeatPassed","seat":2}]', '{"id":"69","deadline":1798183091693}', 1798183091943);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 100, 269, 1798183031733, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:70","by":"bot","prompt":"70","command":{"type":"pass"},"arrivedAt":1798183031733}', '[{"type":"SeatPassed","seat":2}]', '{"id":"70","deadline":1798183091726}', 1798183091976);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 105, 284, 1798183031948, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"296bf29c-6460-4fda-b3c3-656ddd5e01f3","by":"person","prompt":"73","command":{"type":"play","card":"salted"},"arrivedAt":1798183031948}', '[{"type":"CardPlayed","card":"salted","seat":0},{"type":"WindowOpened","seats":[1,2]}]', '{"id":"74","deadline":1798183091948}', 1798183031948);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 110, 296, 1798183032062, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:77","by":"bot","prompt":"77","command":{"type":"defend","card":"butter-smear"},"arrivedAt":1798183032062}', '[{"type":"DefenceRaised","seat":2,"card":"butter-smear"},{"type":"WindowOpened","seats":[0,1]}]', '{"id":"78","deadline":1798183092062}', 1798183092312);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 111, 298, 1798183032122, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"431db7df-c17b-491c-b74d-c6d3654cf6ad","by":"person","prompt":"78","command":{"type":"pass"},"arrivedAt":1798183032122}', '[{"type":"SeatPassed","seat":0}]', '{"id":"78","deadline":1798183092062}', 1798183092312);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 112, 299, 1798183032138, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"0f827825-3eb6-431a-8389-8cdc4720a770","by":"person","prompt":"78","command":{"type":"pass"},"arrivedAt":1798183032138}', '[{"type":"SeatPassed","seat":1},{"type":"AttackDeflected","seat":2,"card":"butter-smear","target":0},{"type":"WindowOpened","seats":[0,2]}]', '{"id":"79","deadline":1798183092138}', 1798183032138);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 113, 302, 1798183032145, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:79","by":"bot","prompt":"79","command":{"type":"pass"},"arrivedAt":1798183032144}', '[{"type":"SeatPassed","seat":2}]', '{"id":"79","deadline":1798183092138}', 1798183092388);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 114, 303, 1798183032205, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"b7969866-0de9-4459-a39e-ea859c47f582","by":"person","prompt":"79","command":{"type":"pass"},"arrivedAt":1798183032205}', '[{"type":"SeatPassed","seat":0},{"type":"BucketFilled","seat":0,"card":"burnt-popcorn"},{"type":"CardDrawn","seat":1,"card":"burnt-popcorn","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"80","deadline":1798269432205}', 1798183032205);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 115, 308, 1798183032211, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:80","by":"bot","prompt":"80","command":{"type":"draw"},"arrivedAt":1798183032211}', '[{"type":"CardDrawn","seat":2,"card":"truffle","move":1},{"type":"CardDrawn","seat":2,"card":"salted","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":0}]', '{"id":"81","deadline":1798269432211}', 1798269432211);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 116, 312, 1798183032275, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"f6b3640a-a919-4fe9-bd53-051a129d9a4a","by":"person","prompt":"81","command":{"type":"play","card":"caramel"},"arrivedAt":1798183032275}', '[{"type":"CardPlayed","card":"caramel","seat":0},{"type":"WindowOpened","seats":[1,2]}]', '{"id":"82","deadline":1798183092275}', 1798183032275);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 118, 315, 1798183032296, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"a93c7a45-9a2a-40c7-a2d0-26d06e4e9e58","by":"person","prompt":"82","command":{"type":"pass"},"arrivedAt":1798183032296}', '[{"type":"SeatPassed","seat":1},{"type":"BucketFilled","seat":0,"card":"caramel"},{"type":"CardDrawn","seat":0,"card":"burnt-popcorn","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"83","deadline":1798269432296}', 1798269432296);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 119, 320, 1798183032372, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"b0f8b01e-de3d-4d29-ab20-2039e500fb3c","by":"person","prompt":"83","command":{"type":"draw"},"arrivedAt":1798183032372}', '[{"type":"CardDrawn","seat":1,"card":"mega-portion","move":1},{"type":"CardDrawn","seat":1,"card":"salted","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"84","deadline":1798269432372}', 1798183032372);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 120, 324, 1798183032381, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:84","by":"bot","prompt":"84","command":{"type":"play","card":"truffle"},"arrivedAt":1798183032379}', '[{"type":"CardPlayed","card":"truffle","seat":2},{"type":"WindowOpened","seats":[0,1]}]', '{"id":"85","deadline":1798183092381}', 1798183092631);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 121, 326, 1798183032442, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"6bab8197-688f-48a6-9b3c-d47f72258eff","by":"person","prompt":"85","command":{"type":"pass"},"arrivedAt":1798183032442}', '[{"type":"SeatPassed","seat":0}]', '{"id":"85","deadline":1798183092381}', 1798183092631);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 122, 327, 1798183032458, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"96b4cb24-cbbc-444f-916f-a6d77ef7f9b0","by":"person","prompt":"85","command":{"type":"pass"},"arrivedAt":1798183032458}', '[{"type":"SeatPassed","seat":1},{"type":"BucketFilled","seat":2,"card":"truffle"},{"type":"MatchWon","by":"points","winners":[2],"places":[2,2,1]}]', NULL, NULL);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 0, 1, 1798183032738, 'un66j9tjjvckju5p', '{"kind":"start"}', '[{"type":"MatchStarted","game":"popcorn","rulesVersion":1,"cardSet":"3f3ee4f665038c6cbbe0d9e55ce03a3dca9a2a1a1efe5ab8089b08b99b0da101","seats":3,"clock":{"moveMs":86400000,"windowMs":60000,"sealed":false,"botMs":0},"ranked":false},{"type":"DeckShuffled","count":80,"cards":["yes-in-this-one","not-in-this-cinema","sticky-fingers","butter-smear","salted","not-in-this-cinema","mega-portion","chilli","chocolate","dig-the-popper","oh-come-on","salted","sprinkles","cheese","cheese","chilli","burnt-popcorn","butter-extinguisher","truffle","burnt-popcorn","burnt-popcorn","seat-kick","butter-smear","chocolate","ushers-broom","yes-in-this-one","butter-extinguisher","hands-off","golden-kernel","butter","caramel","cheese","ushers-broom","seat-kick","sticky-fingers","hands-off","not-in-this-cinema","truffle","sprinkles","salted","seat-kick","butter-smear","chilli","dig-the-popper","salted","hands-off","cheese","salted","chocolate","drizzle","drizzle","sticky-fingers","not-in-this-cinema","ushers-broom","seat-kick","burnt-popcorn","butter","chilli","burnt-popcorn","yes-in-this-one","caramel","caramel","dig-the-popper","butter","butter-extinguisher","butter","oh-come-on","backstage-pass","mega-portion","hands-off","chocolate","truffle","butter","not-in-this-cinema","caramel","oh-come-on","caramel","cheese","hands-off","mega-portion"]},{"type":"HandDealt","seat":0,"count":5,"cards":["butter-smear","not-in-this-cinema","salted","sticky-fingers","yes-in-this-one"]},{"type":"HandDealt","seat":1,"count":5,"cards":["chilli","chocolate","dig-the-popper","mega-portion","not-in-this-cinema"]},{"type":"HandDealt","seat":2,"count":5,"cards":["cheese","cheese","oh-come-on","salted","sprinkles"]},{"type":"TurnStarted","seat":1}]', '{"id":"1","deadline":1798269432738}', 1798269432738);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 108, 289, 1798183032039, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"a5b0c577-f612-45d5-8603-3ac06c9f8a84","by":"person","prompt":"75","command":{"type":"pass"},"arrivedAt":1798183032039}', '[{"type":"SeatPassed","seat":0},{"type":"MoveStopped","seat":0,"card":"salted","veto":"not-in-this-cinema"},{"type":"CardDrawn","seat":0,"card":"ushers-broom","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"76","deadline":1798269432039}', 1798269432039);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 109, 294, 1798183032055, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"59eaa3c0-7f30-4a7e-885b-344d2e66ad33","by":"person","prompt":"76","command":{"type":"play","card":"burnt-popcorn","target":2},"arrivedAt":1798183032055}', '[{"type":"CardPlayed","card":"burnt-popcorn","target":2,"seat":1},{"type":"WindowOpened","seats":[0,2]}]', '{"id":"77","deadline":1798183092055}', 1798183032055);
INSERT INTO public.commits VALUES ('3km4zpj3xuqkb2cc', 117, 314, 1798183032282, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:82","by":"bot","prompt":"82","command":{"type":"pass"},"arrivedAt":1798183032281}', '[{"type":"SeatPassed","seat":2}]', '{"id":"82","deadline":1798183092275}', 1798183092525);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 1, 7, 1798183032932, 'un66j9tjjvckju5p', '{"kind":"match"}', '[{"type":"MatchPaused","seat":0}]', '{"id":"1","deadline":null}', NULL);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 2, 8, 1798183032944, 'un66j9tjjvckju5p', '{"kind":"match"}', '[{"type":"MatchResumed","seat":0}]', '{"id":"1","deadline":1798269432944}', 1798269432944);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 3, 9, 1798183032969, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"23966249-3991-45ae-8b48-c4859fb4c4bb","by":"person","prompt":"1","command":{"type":"play","card":"dig-the-popper"},"arrivedAt":1798183032969}', '[{"type":"CardPlayed","card":"dig-the-popper","seat":1},{"type":"WindowOpened","seats":[0,2]}]', '{"id":"2","deadline":1798183092969}', 1798183032969);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 4, 11, 1798183032985, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:2","by":"bot","prompt":"2","command":{"type":"pass"},"arrivedAt":1798183032984}', '[{"type":"SeatPassed","seat":2}]', '{"id":"2","deadline":1798183092969}', 1798183093219);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 5, 12, 1798183033023, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"a5e44d2a-2d67-430a-824f-fa95390a498c","by":"person","prompt":"2","command":{"type":"veto","card":"not-in-this-cinema"},"arrivedAt":1798183033023}', '[{"type":"VetoThrown","seat":0,"card":"not-in-this-cinema"},{"type":"WindowOpened","seats":[1,2]}]', '{"id":"3","deadline":1798183093023}', 1798183033023);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 6, 14, 1798183033032, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:3","by":"bot","prompt":"3","command":{"type":"pass"},"arrivedAt":1798183033031}', '[{"type":"SeatPassed","seat":2}]', '{"id":"3","deadline":1798183093023}', 1798183093273);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 7, 15, 1798183033056, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"88e6063b-6455-4b39-95ab-f87ce4b5f651","by":"person","prompt":"3","command":{"type":"pass"},"arrivedAt":1798183033056}', '[{"type":"SeatPassed","seat":1},{"type":"MoveStopped","seat":1,"card":"dig-the-popper","veto":"not-in-this-cinema"},{"type":"CardDrawn","seat":1,"card":"chilli","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"4","deadline":1798269433056}', 1798183033056);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 8, 20, 1798183033061, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:4","by":"bot","prompt":"4","command":{"type":"play","card":"cheese"},"arrivedAt":1798183033060}', '[{"type":"CardPlayed","card":"cheese","seat":2},{"type":"WindowOpened","seats":[0,1]}]', '{"id":"5","deadline":1798183093061}', 1798183093311);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 11, 25, 1798183033155, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:6","by":"bot","prompt":"6","command":{"type":"pass"},"arrivedAt":1798183033155}', '[{"type":"SeatPassed","seat":2}]', '{"id":"6","deadline":1798183093139}', 1798183093389);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 12, 26, 1798183033203, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"9fdfa12c-27d0-4c9e-9c2b-d2d08190011f","by":"person","prompt":"6","command":{"type":"counter","card":"yes-in-this-one"},"arrivedAt":1798183033203}', '[{"type":"VetoCountered","seat":0,"card":"yes-in-this-one","veto":"not-in-this-cinema"},{"type":"WindowOpened","seats":[0,1]}]', '{"id":"7","deadline":1798183093203}', 1798183093453);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 13, 28, 1798183033234, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"5a8d6302-d024-4be8-9344-713e0ebeda7c","by":"person","prompt":"7","command":{"type":"pass"},"arrivedAt":1798183033234}', '[{"type":"SeatPassed","seat":1}]', '{"id":"7","deadline":1798183093203}', 1798183093453);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 14, 29, 1798183033292, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"b4862cda-f404-4fda-8a7c-cf72a2b5e4ce","by":"person","prompt":"7","command":{"type":"pass"},"arrivedAt":1798183033292}', '[{"type":"SeatPassed","seat":0},{"type":"BucketFilled","seat":2,"card":"cheese"},{"type":"CardDrawn","seat":2,"card":"burnt-popcorn","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":0}]', '{"id":"8","deadline":1798269433292}', 1798269433292);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 17, 37, 1798183033374, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"dd8df6c8-ffac-4d8f-bd6b-b87b9df5090a","by":"person","prompt":"9","command":{"type":"pass"},"arrivedAt":1798183033374}', '[{"type":"SeatPassed","seat":1},{"type":"BucketFilled","seat":0,"card":"salted"},{"type":"CardDrawn","seat":0,"card":"butter-extinguisher","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"10","deadline":1798269433374}', 1798269433374);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 18, 42, 1798183033426, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"1ae0d3c6-bf7f-4580-b8c2-cc3c4b5f92c4","by":"person","prompt":"10","command":{"type":"play","card":"chilli"},"arrivedAt":1798183033426}', '[{"type":"CardPlayed","card":"chilli","seat":1},{"type":"WindowOpened","seats":[0,2]}]', '{"id":"11","deadline":1798183093426}', 1798183033426);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 21, 50, 1798183033498, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:12","by":"bot","prompt":"12","command":{"type":"play","card":"salted"},"arrivedAt":1798183033497}', '[{"type":"CardPlayed","card":"salted","seat":2},{"type":"WindowOpened","seats":[0,1]}]', '{"id":"13","deadline":1798183093498}', 1798183093748);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 22, 52, 1798183033509, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"c3765c05-3ef9-4817-9d79-2e6380f57a0f","by":"person","prompt":"13","command":{"type":"pass"},"arrivedAt":1798183033509}', '[{"type":"SeatPassed","seat":1}]', '{"id":"13","deadline":1798183093498}', 1798183093748);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 23, 53, 1798183033564, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"8a4bfcda-984a-4885-a0a4-081bcb29da0a","by":"person","prompt":"13","command":{"type":"pass"},"arrivedAt":1798183033563}', '[{"type":"SeatPassed","seat":0},{"type":"BucketFilled","seat":2,"card":"salted"},{"type":"CardDrawn","seat":2,"card":"burnt-popcorn","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":0}]', '{"id":"14","deadline":1798269433564}', 1798269433564);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 24, 58, 1798183033622, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"1d018d98-b65b-4942-9d7d-7c05fa61bfff","by":"person","prompt":"14","command":{"type":"draw"},"arrivedAt":1798183033622}', '[{"type":"CardDrawn","seat":0,"card":"burnt-popcorn","move":1},{"type":"CardDrawn","seat":0,"card":"seat-kick","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"15","deadline":1798269433622}', 1798269433622);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 9, 22, 1798183033108, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"5396c2bc-a815-4aef-bb9a-78bf7895f64b","by":"person","prompt":"5","command":{"type":"pass"},"arrivedAt":1798183033108}', '[{"type":"SeatPassed","seat":0}]', '{"id":"5","deadline":1798183093061}', 1798183093311);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 10, 23, 1798183033139, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"f0675d56-5f25-4bdd-af39-e54545504d95","by":"person","prompt":"5","command":{"type":"veto","card":"not-in-this-cinema"},"arrivedAt":1798183033139}', '[{"type":"VetoThrown","seat":1,"card":"not-in-this-cinema"},{"type":"WindowOpened","seats":[0,2]}]', '{"id":"6","deadline":1798183093139}', 1798183033139);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 15, 34, 1798183033357, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"96c4bf0c-0403-48e5-b177-c7676b95a108","by":"person","prompt":"8","command":{"type":"play","card":"salted"},"arrivedAt":1798183033357}', '[{"type":"CardPlayed","card":"salted","seat":0},{"type":"WindowOpened","seats":[1,2]}]', '{"id":"9","deadline":1798183093357}', 1798183033357);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 16, 36, 1798183033367, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:9","by":"bot","prompt":"9","command":{"type":"pass"},"arrivedAt":1798183033366}', '[{"type":"SeatPassed","seat":2}]', '{"id":"9","deadline":1798183093357}', 1798183093607);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 19, 44, 1798183033433, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:11","by":"bot","prompt":"11","command":{"type":"pass"},"arrivedAt":1798183033432}', '[{"type":"SeatPassed","seat":2}]', '{"id":"11","deadline":1798183093426}', 1798183093676);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 20, 45, 1798183033481, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"e0c1d04b-9491-4e0b-a40d-e7a9ff071c4a","by":"person","prompt":"11","command":{"type":"pass"},"arrivedAt":1798183033481}', '[{"type":"SeatPassed","seat":0},{"type":"BucketFilled","seat":1,"card":"chilli"},{"type":"CardDrawn","seat":1,"card":"truffle","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"12","deadline":1798269433481}', 1798183033481);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 28, 70, 1798183033731, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:17","by":"bot","prompt":"17","command":{"type":"play","card":"burnt-popcorn","target":1},"arrivedAt":1798183033730}', '[{"type":"CardPlayed","card":"burnt-popcorn","target":1,"seat":2},{"type":"WindowOpened","seats":[0,1]}]', '{"id":"18","deadline":1798183093731}', 1798183093981);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 29, 72, 1798183033752, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"aa600ca1-9fa4-4962-8335-e9981ca63d3b","by":"person","prompt":"18","command":{"type":"defend","card":"butter-smear"},"arrivedAt":1798183033751}', '[{"type":"DefenceRaised","seat":1,"card":"butter-smear"},{"type":"WindowOpened","seats":[0,2]}]', '{"id":"19","deadline":1798183093752}', 1798183033752);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 32, 78, 1798183033824, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:20","by":"bot","prompt":"20","command":{"type":"pass"},"arrivedAt":1798183033823}', '[{"type":"SeatPassed","seat":2}]', '{"id":"20","deadline":1798183093816}', 1798183094066);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 33, 79, 1798183033839, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"fb19b290-e162-4fd3-a339-531f650c6a63","by":"person","prompt":"20","command":{"type":"pass"},"arrivedAt":1798183033839}', '[{"type":"SeatPassed","seat":1}]', '{"id":"20","deadline":1798183093816}', 1798183094066);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 34, 80, 1798183033906, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"22da4073-1b6c-4af1-9bb9-7abf7057e5c2","by":"person","prompt":"20","command":{"type":"pass"},"arrivedAt":1798183033906}', '[{"type":"SeatPassed","seat":0},{"type":"BucketFilled","seat":2,"card":"burnt-popcorn"},{"type":"CardDrawn","seat":2,"card":"chocolate","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":0}]', '{"id":"21","deadline":1798269433906}', 1798269433906);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 37, 88, 1798183034000, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"459ea9ba-dc35-427e-bddd-c2eda2732990","by":"person","prompt":"22","command":{"type":"pass"},"arrivedAt":1798183034000}', '[{"type":"SeatPassed","seat":1},{"type":"SlotTrashed","seat":2,"slot":2,"card":"burnt-popcorn","toppings":[]},{"type":"CardSpent","seat":0,"card":"seat-kick"},{"type":"CardDrawn","seat":0,"card":"ushers-broom","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"23","deadline":1798269434000}', 1798269434000);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 38, 94, 1798183034059, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"e3fbd167-fbcf-4eb2-9bab-9b4dbb44c765","by":"person","prompt":"23","command":{"type":"play","card":"truffle"},"arrivedAt":1798183034059}', '[{"type":"CardPlayed","card":"truffle","seat":1},{"type":"WindowOpened","seats":[0,2]}]', '{"id":"24","deadline":1798183094059}', 1798183034059);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 40, 97, 1798183034123, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"62e72a23-530a-430c-bc22-1444597458f1","by":"person","prompt":"24","command":{"type":"pass"},"arrivedAt":1798183034123}', '[{"type":"SeatPassed","seat":0},{"type":"BucketFilled","seat":1,"card":"truffle"},{"type":"CardDrawn","seat":1,"card":"yes-in-this-one","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"25","deadline":1798269434123}', 1798183034123);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 41, 102, 1798183034133, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:25","by":"bot","prompt":"25","command":{"type":"play","card":"chocolate"},"arrivedAt":1798183034132}', '[{"type":"CardPlayed","card":"chocolate","seat":2},{"type":"WindowOpened","seats":[0,1]}]', '{"id":"26","deadline":1798183094133}', 1798183094383);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 46, 113, 1798183034262, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"64af9a69-9368-46e3-87e4-8815df516468","by":"person","prompt":"28","command":{"type":"pass"},"arrivedAt":1798183034262}', '[{"type":"SeatPassed","seat":1},{"type":"BucketFilled","seat":1,"card":"burnt-popcorn"},{"type":"CardDrawn","seat":0,"card":"hands-off","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"29","deadline":1798269434262}', 1798269434262);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 47, 118, 1798183034318, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"19d2fdf7-eb7b-438f-9589-655b0243e521","by":"person","prompt":"29","command":{"type":"play","card":"mega-portion"},"arrivedAt":1798183034318}', '[{"type":"CardPlayed","card":"mega-portion","seat":1},{"type":"WindowOpened","seats":[0,2]}]', '{"id":"30","deadline":1798183094318}', 1798183034318);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 48, 120, 1798183034325, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:30","by":"bot","prompt":"30","command":{"type":"pass"},"arrivedAt":1798183034325}', '[{"type":"SeatPassed","seat":2}]', '{"id":"30","deadline":1798183094318}', 1798183094568);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 52, 129, 1798183034399, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:32","by":"bot","prompt":"32","command":{"type":"play","card":"burnt-popcorn","target":1},"arrivedAt":1798183034398}', '[{"type":"CardPlayed","card":"burnt-popcorn","target":1,"seat":2},{"type":"WindowOpened","seats":[0,1]}]', '{"id":"33","deadline":1798183094399}', 1798183094649);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 53, 131, 1798183034437, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"0079da6b-461b-40e8-b5dd-43c0db537649","by":"person","prompt":"33","command":{"type":"pass"},"arrivedAt":1798183034437}', '[{"type":"SeatPassed","seat":0}]', '{"id":"33","deadline":1798183094399}', 1798183094649);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 25, 62, 1798183033643, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"71f19f5d-54b2-4c37-a4a3-315ee94d3ff7","by":"person","prompt":"15","command":{"type":"play","card":"chocolate"},"arrivedAt":1798183033643}', '[{"type":"CardPlayed","card":"chocolate","seat":1},{"type":"WindowOpened","seats":[0,2]}]', '{"id":"16","deadline":1798183093643}', 1798183033643);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 26, 64, 1798183033653, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:16","by":"bot","prompt":"16","command":{"type":"pass"},"arrivedAt":1798183033653}', '[{"type":"SeatPassed","seat":2}]', '{"id":"16","deadline":1798183093643}', 1798183093893);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 27, 65, 1798183033724, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"f630fb55-95c2-412b-ba27-e9c0175ddb13","by":"person","prompt":"16","command":{"type":"pass"},"arrivedAt":1798183033724}', '[{"type":"SeatPassed","seat":0},{"type":"BucketFilled","seat":1,"card":"chocolate"},{"type":"CardDrawn","seat":1,"card":"butter-smear","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"17","deadline":1798269433724}', 1798183033724);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 30, 74, 1798183033763, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:19","by":"bot","prompt":"19","command":{"type":"pass"},"arrivedAt":1798183033759}', '[{"type":"SeatPassed","seat":2}]', '{"id":"19","deadline":1798183093752}', 1798183094002);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 86, 228, 1798183035530, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"abf2e87e-8879-4e05-ba6b-ad5e958b0170","by":"person","prompt":"56","command":{"type":"draw"},"arrivedAt":1798183035530}', '[{"type":"CardDrawn","seat":0,"card":"cheese","move":1},{"type":"CardDrawn","seat":0,"card":"salted","move":2},{"type":"DiscardAsked","seat":0}]', '{"id":"57","deadline":1798269435530}', 1798269435530);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 87, 231, 1798183035586, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"27235770-d32a-44da-986c-aca0570ffce3","by":"person","prompt":"57","command":{"type":"discard","card":"chilli"},"arrivedAt":1798183035586}', '[{"type":"CardDiscarded","seat":0,"card":"chilli"},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"58","deadline":1798269435586}', 1798269435586);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 88, 234, 1798183035600, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"e85ec600-8e55-4719-a6d9-e018976424dd","by":"person","prompt":"58","command":{"type":"draw"},"arrivedAt":1798183035600}', '[{"type":"CardDrawn","seat":1,"card":"chocolate","move":1},{"type":"CardDrawn","seat":1,"card":"drizzle","move":2},{"type":"DiscardAsked","seat":1}]', '{"id":"59","deadline":1798269435600}', 1798269435600);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 89, 237, 1798183035662, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"75eb080b-d710-4b1d-9d52-170fa3191cb0","by":"person","prompt":"59","command":{"type":"discard","card":"salted"},"arrivedAt":1798183035662}', '[{"type":"CardDiscarded","seat":1,"card":"salted"},{"type":"DiscardAsked","seat":1}]', '{"id":"60","deadline":1798269435662}', 1798269435662);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 90, 239, 1798183035722, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"db1dbcf3-d434-4e72-8c79-da4d7d12776d","by":"person","prompt":"60","command":{"type":"discard","card":"chilli"},"arrivedAt":1798183035722}', '[{"type":"CardDiscarded","seat":1,"card":"chilli"},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"61","deadline":1798269435722}', 1798183035722);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 91, 242, 1798183035728, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:61","by":"bot","prompt":"61","command":{"type":"draw"},"arrivedAt":1798183035728}', '[{"type":"CardDrawn","seat":2,"card":"drizzle","move":1},{"type":"CardDrawn","seat":2,"card":"sticky-fingers","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":0}]', '{"id":"62","deadline":1798269435728}', 1798269435728);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 94, 250, 1798183035800, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"c2429096-669c-4551-8d9c-2a883dc55f12","by":"person","prompt":"64","command":{"type":"pass"},"arrivedAt":1798183035800}', '[{"type":"SeatPassed","seat":1}]', '{"id":"64","deadline":1798183095784}', 1798183096034);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 95, 251, 1798183035856, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"981809a2-207b-4c1b-b7a1-c10c1de49a13","by":"person","prompt":"64","command":{"type":"pass"},"arrivedAt":1798183035856}', '[{"type":"SeatPassed","seat":0},{"type":"MoveStopped","seat":0,"card":"cheese","veto":"hands-off"},{"type":"CardDrawn","seat":0,"card":"not-in-this-cinema","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"65","deadline":1798269435856}', 1798269435856);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 96, 256, 1798183035872, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"c85c412b-1d69-4188-a6c8-a74da7e5569a","by":"person","prompt":"65","command":{"type":"draw"},"arrivedAt":1798183035872}', '[{"type":"CardDrawn","seat":1,"card":"ushers-broom","move":1},{"type":"CardDrawn","seat":1,"card":"seat-kick","move":2},{"type":"DiscardAsked","seat":1}]', '{"id":"66","deadline":1798269435872}', 1798269435872);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 97, 259, 1798183035926, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"49afd1c3-f071-4a7f-bb5e-123fa111f384","by":"person","prompt":"66","command":{"type":"discard","card":"ushers-broom"},"arrivedAt":1798183035926}', '[{"type":"CardDiscarded","seat":1,"card":"ushers-broom"},{"type":"DiscardAsked","seat":1}]', '{"id":"67","deadline":1798269435926}', 1798269435926);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 98, 261, 1798183035982, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"b4a70438-b4e2-437d-9097-67735f2658b0","by":"person","prompt":"67","command":{"type":"discard","card":"cheese"},"arrivedAt":1798183035982}', '[{"type":"CardDiscarded","seat":1,"card":"cheese"},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"68","deadline":1798269435982}', 1798183035982);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 99, 264, 1798183036000, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:68","by":"bot","prompt":"68","command":{"type":"play","card":"sticky-fingers","target":1},"arrivedAt":1798183035995}', '[{"type":"CardPlayed","card":"sticky-fingers","target":1,"seat":2},{"type":"WindowOpened","seats":[0,1]}]', '{"id":"69","deadline":1798183096000}', 1798183096250);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 132, 352, 1798183037006, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:91","by":"bot","prompt":"91","command":{"type":"pass"},"arrivedAt":1798183037006}', '[{"type":"SeatPassed","seat":2}]', '{"id":"91","deadline":1798183097000}', 1798183097250);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 133, 353, 1798183037023, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"cea1e8c8-d0ad-4111-a14f-4032bedede49","by":"person","prompt":"91","command":{"type":"pass"},"arrivedAt":1798183037023}', '[{"type":"SeatPassed","seat":1},{"type":"BucketFilled","seat":0,"card":"truffle"},{"type":"CardDrawn","seat":0,"card":"oh-come-on","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"92","deadline":1798269437023}', 1798269437023);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 136, 361, 1798183037144, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"c03e16d8-97df-46fb-8392-e6223d5b935e","by":"person","prompt":"93","command":{"type":"pass"},"arrivedAt":1798183037144}', '[{"type":"SeatPassed","seat":0},{"type":"BucketFilled","seat":1,"card":"caramel"},{"type":"CardDrawn","seat":1,"card":"backstage-pass","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"94","deadline":1798269437144}', 1798183037144);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 51, 124, 1798183034391, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"9dbf0d95-a84e-4ae9-83e5-6d8c4184f367","by":"person","prompt":"31","command":{"type":"pass"},"arrivedAt":1798183034391}', '[{"type":"SeatPassed","seat":1},{"type":"MoveStopped","seat":1,"card":"mega-portion","veto":"hands-off"},{"type":"CardDrawn","seat":1,"card":"golden-kernel","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"32","deadline":1798269434391}', 1798183034391);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 55, 137, 1798183034514, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"b31bfe7d-24f4-45b4-8cf1-1b17465ad9fe","by":"person","prompt":"34","command":{"type":"play","card":"ushers-broom","slot":0},"arrivedAt":1798183034514}', '[{"type":"CardPlayed","card":"ushers-broom","slot":0,"seat":0},{"type":"WindowOpened","seats":[1,2]}]', '{"id":"35","deadline":1798183094514}', 1798183034514);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 56, 139, 1798183034523, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:35","by":"bot","prompt":"35","command":{"type":"pass"},"arrivedAt":1798183034521}', '[{"type":"SeatPassed","seat":2}]', '{"id":"35","deadline":1798183094514}', 1798183094764);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 57, 140, 1798183034531, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"a026f4a1-f545-441a-8dd7-67f78b44a52f","by":"person","prompt":"35","command":{"type":"pass"},"arrivedAt":1798183034531}', '[{"type":"SeatPassed","seat":1},{"type":"SlotTrashed","seat":0,"slot":0,"card":"salted","toppings":[]},{"type":"CardSpent","seat":0,"card":"ushers-broom"},{"type":"CardDrawn","seat":0,"card":"caramel","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"36","deadline":1798269434531}', 1798269434531);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 58, 146, 1798183034592, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"a6e58278-3fd8-4c9c-9f80-bbab5116e798","by":"person","prompt":"36","command":{"type":"fuse","fusion":"aztec-fire","slots":[0,1]},"arrivedAt":1798183034592}', '[{"type":"FusionDeclared","slots":[0,1],"seat":1,"card":"aztec-fire"},{"type":"WindowOpened","seats":[0,2]}]', '{"id":"37","deadline":1798183094592}', 1798183034592);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 65, 166, 1798183034810, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:41","by":"bot","prompt":"41","command":{"type":"pass"},"arrivedAt":1798183034810}', '[{"type":"SeatPassed","seat":2}]', '{"id":"41","deadline":1798183094801}', 1798183095051);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 66, 167, 1798183034828, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"c91d7dbb-c9a7-4598-a711-f2b2a9b72dc8","by":"person","prompt":"41","command":{"type":"pass"},"arrivedAt":1798183034828}', '[{"type":"SeatPassed","seat":1},{"type":"BucketFilled","seat":0,"card":"caramel"},{"type":"CardDrawn","seat":0,"card":"seat-kick","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"42","deadline":1798269434828}', 1798269434828);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 67, 172, 1798183034892, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"784401cc-9a6f-4c21-978a-ec2f7a63eea3","by":"person","prompt":"42","command":{"type":"draw"},"arrivedAt":1798183034892}', '[{"type":"CardDrawn","seat":1,"card":"sticky-fingers","move":1},{"type":"CardDrawn","seat":1,"card":"hands-off","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"43","deadline":1798269434892}', 1798183034892);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 68, 176, 1798183034902, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:43","by":"bot","prompt":"43","command":{"type":"play","card":"sprinkles","slot":2},"arrivedAt":1798183034899}', '[{"type":"CardPlayed","card":"sprinkles","slot":2,"seat":2},{"type":"WindowOpened","seats":[0,1]}]', '{"id":"44","deadline":1798183094902}', 1798183095152);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 69, 178, 1798183034940, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"42300b41-775e-4432-9703-ea926ff2fdfd","by":"person","prompt":"44","command":{"type":"pass"},"arrivedAt":1798183034940}', '[{"type":"SeatPassed","seat":0}]', '{"id":"44","deadline":1798183094902}', 1798183095152);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 70, 179, 1798183034947, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"d6eeac44-05db-4275-b285-87ce2640d930","by":"person","prompt":"44","command":{"type":"veto","card":"hands-off"},"arrivedAt":1798183034947}', '[{"type":"VetoThrown","seat":1,"card":"hands-off"},{"type":"WindowOpened","seats":[0,2]}]', '{"id":"45","deadline":1798183094947}', 1798183034947);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 71, 181, 1798183034965, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:45","by":"bot","prompt":"45","command":{"type":"pass"},"arrivedAt":1798183034964}', '[{"type":"SeatPassed","seat":2}]', '{"id":"45","deadline":1798183094947}', 1798183095197);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 74, 189, 1798183035075, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:47","by":"bot","prompt":"47","command":{"type":"pass"},"arrivedAt":1798183035075}', '[{"type":"SeatPassed","seat":2}]', '{"id":"47","deadline":1798183095068}', 1798183095318);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 75, 190, 1798183035088, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"f87024b6-f721-4c4d-bb7b-2e3461806539","by":"person","prompt":"47","command":{"type":"pass"},"arrivedAt":1798183035088}', '[{"type":"SeatPassed","seat":1},{"type":"CardStolen","seat":0,"from":2,"card":"ushers-broom"},{"type":"CardSpent","seat":0,"card":"sticky-fingers"},{"type":"CardDrawn","seat":0,"card":"truffle","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"48","deadline":1798269435088}', 1798269435088);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 76, 196, 1798183035142, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"0cb01330-50a2-4b47-a904-14dbaab1a7fd","by":"person","prompt":"48","command":{"type":"play","card":"sticky-fingers","target":2},"arrivedAt":1798183035142}', '[{"type":"CardPlayed","card":"sticky-fingers","target":2,"seat":1},{"type":"WindowOpened","seats":[0,2]}]', '{"id":"49","deadline":1798183095142}', 1798183035142);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 77, 198, 1798183035147, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:49","by":"bot","prompt":"49","command":{"type":"pass"},"arrivedAt":1798183035147}', '[{"type":"SeatPassed","seat":2}]', '{"id":"49","deadline":1798183095142}', 1798183095392);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 78, 199, 1798183035197, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"b924fb0c-7be2-487c-bf8d-7968659ca4ff","by":"person","prompt":"49","command":{"type":"pass"},"arrivedAt":1798183035197}', '[{"type":"SeatPassed","seat":0},{"type":"CardStolen","seat":1,"from":2,"card":"cheese"},{"type":"CardSpent","seat":1,"card":"sticky-fingers"},{"type":"CardDrawn","seat":1,"card":"sprinkles","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"50","deadline":1798269435197}', 1798183035197);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 83, 219, 1798183035374, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:54","by":"bot","prompt":"54","command":{"type":"play","card":"seat-kick","target":1},"arrivedAt":1798183035373}', '[{"type":"CardPlayed","card":"seat-kick","target":1,"seat":2},{"type":"WindowOpened","seats":[0,1]}]', '{"id":"55","deadline":1798183095374}', 1798183095624);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 84, 221, 1798183035437, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"63b25a75-8ecf-4994-9b2e-c4c0d6f210d1","by":"person","prompt":"55","command":{"type":"pass"},"arrivedAt":1798183035437}', '[{"type":"SeatPassed","seat":0}]', '{"id":"55","deadline":1798183095374}', 1798183095624);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 113, 301, 1798183036430, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:78","by":"bot","prompt":"78","command":{"type":"veto","card":"not-in-this-cinema"},"arrivedAt":1798183036430}', '[{"type":"VetoThrown","seat":2,"card":"not-in-this-cinema"},{"type":"WindowOpened","seats":[0,1]}]', '{"id":"79","deadline":1798183096430}', 1798183096680);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 54, 132, 1798183034453, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"fc1c6171-7ffd-4a4b-9dde-0815c34071d1","by":"person","prompt":"33","command":{"type":"pass"},"arrivedAt":1798183034453}', '[{"type":"SeatPassed","seat":1},{"type":"BucketFilled","seat":1,"card":"burnt-popcorn"},{"type":"CardDrawn","seat":2,"card":"butter","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":0}]', '{"id":"34","deadline":1798269434453}', 1798269434453);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 59, 148, 1798183034613, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:37","by":"bot","prompt":"37","command":{"type":"pass"},"arrivedAt":1798183034612}', '[{"type":"SeatPassed","seat":2}]', '{"id":"37","deadline":1798183094592}', 1798183094842);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 60, 149, 1798183034657, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"2a1f8892-6fdf-4f90-87b4-1232b97a0c2b","by":"person","prompt":"37","command":{"type":"pass"},"arrivedAt":1798183034657}', '[{"type":"SeatPassed","seat":0},{"type":"FusionCompleted","seat":1,"card":"aztec-fire","slots":[0,1]},{"type":"CardScattered","seat":2,"card":"butter-extinguisher"},{"type":"CardScattered","seat":0,"card":"butter-extinguisher"},{"type":"CardDrawn","seat":1,"card":"cheese","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"38","deadline":1798269434657}', 1798183034657);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 61, 156, 1798183034670, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:38","by":"bot","prompt":"38","command":{"type":"play","card":"butter"},"arrivedAt":1798183034670}', '[{"type":"CardPlayed","card":"butter","seat":2},{"type":"WindowOpened","seats":[0,1]}]', '{"id":"39","deadline":1798183094670}', 1798183094920);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 62, 158, 1798183034687, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"a7b6203d-dedb-4901-ae39-ceb7fab35020","by":"person","prompt":"39","command":{"type":"pass"},"arrivedAt":1798183034687}', '[{"type":"SeatPassed","seat":1}]', '{"id":"39","deadline":1798183094670}', 1798183094920);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 63, 159, 1798183034737, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"efd88a25-0093-4eea-9e62-98d0713fa84d","by":"person","prompt":"39","command":{"type":"pass"},"arrivedAt":1798183034737}', '[{"type":"SeatPassed","seat":0},{"type":"BucketFilled","seat":2,"card":"butter"},{"type":"CardDrawn","seat":2,"card":"ushers-broom","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":0}]', '{"id":"40","deadline":1798269434737}', 1798269434737);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 64, 164, 1798183034801, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"4164b694-b918-4bbf-94a0-1dcd3d8a5e16","by":"person","prompt":"40","command":{"type":"play","card":"caramel"},"arrivedAt":1798183034801}', '[{"type":"CardPlayed","card":"caramel","seat":0},{"type":"WindowOpened","seats":[1,2]}]', '{"id":"41","deadline":1798183094801}', 1798183034801);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 72, 182, 1798183035012, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"a32d90ad-ebb5-4605-bb3a-ffcd2862b4d6","by":"person","prompt":"45","command":{"type":"pass"},"arrivedAt":1798183035012}', '[{"type":"SeatPassed","seat":0},{"type":"MoveStopped","seat":2,"card":"sprinkles","veto":"hands-off"},{"type":"CardDrawn","seat":2,"card":"not-in-this-cinema","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":0}]', '{"id":"46","deadline":1798269435012}', 1798269435012);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 73, 187, 1798183035068, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"628df3f3-5ebc-4da5-9669-44b4c780df62","by":"person","prompt":"46","command":{"type":"play","card":"sticky-fingers","target":2},"arrivedAt":1798183035068}', '[{"type":"CardPlayed","card":"sticky-fingers","target":2,"seat":0},{"type":"WindowOpened","seats":[1,2]}]', '{"id":"47","deadline":1798183095068}', 1798183035068);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 79, 205, 1798183035204, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:50","by":"bot","prompt":"50","command":{"type":"draw"},"arrivedAt":1798183035203}', '[{"type":"CardDrawn","seat":2,"card":"salted","move":1},{"type":"CardDrawn","seat":2,"card":"seat-kick","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":0}]', '{"id":"51","deadline":1798269435204}', 1798269435204);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 80, 209, 1798183035273, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"9c97e802-d7c3-4489-9e6a-d73799489496","by":"person","prompt":"51","command":{"type":"draw"},"arrivedAt":1798183035273}', '[{"type":"CardDrawn","seat":0,"card":"butter-smear","move":1},{"type":"CardDrawn","seat":0,"card":"chilli","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"52","deadline":1798269435273}', 1798269435273);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 81, 213, 1798183035298, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"0eda0aca-e986-412e-af6e-6fd5a5317711","by":"person","prompt":"52","command":{"type":"draw"},"arrivedAt":1798183035298}', '[{"type":"CardDrawn","seat":1,"card":"dig-the-popper","move":1},{"type":"CardDrawn","seat":1,"card":"salted","move":2},{"type":"DiscardAsked","seat":1}]', '{"id":"53","deadline":1798269435298}', 1798269435298);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 82, 216, 1798183035361, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"b3882438-f00c-43b7-9486-dea252b3525b","by":"person","prompt":"53","command":{"type":"discard","card":"cheese"},"arrivedAt":1798183035361}', '[{"type":"CardDiscarded","seat":1,"card":"cheese"},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"54","deadline":1798269435361}', 1798183035361);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 92, 246, 1798183035776, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"df849cdc-3055-454c-bf8e-978df4128208","by":"person","prompt":"62","command":{"type":"play","card":"cheese"},"arrivedAt":1798183035776}', '[{"type":"CardPlayed","card":"cheese","seat":0},{"type":"WindowOpened","seats":[1,2]}]', '{"id":"63","deadline":1798183095776}', 1798183035776);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 93, 248, 1798183035784, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:63","by":"bot","prompt":"63","command":{"type":"veto","card":"hands-off"},"arrivedAt":1798183035784}', '[{"type":"VetoThrown","seat":2,"card":"hands-off"},{"type":"WindowOpened","seats":[0,1]}]', '{"id":"64","deadline":1798183095784}', 1798183096034);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 109, 291, 1798183036283, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:75","by":"bot","prompt":"75","command":{"type":"play","card":"drizzle","slot":2},"arrivedAt":1798183036279}', '[{"type":"CardPlayed","card":"drizzle","slot":2,"seat":2},{"type":"WindowOpened","seats":[0,1]}]', '{"id":"76","deadline":1798183096283}', 1798183096533);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 110, 293, 1798183036334, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"6fc3f508-8540-455b-a91e-6e3495071823","by":"person","prompt":"76","command":{"type":"pass"},"arrivedAt":1798183036334}', '[{"type":"SeatPassed","seat":0}]', '{"id":"76","deadline":1798183096283}', 1798183096533);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 111, 294, 1798183036352, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"7aa1744e-1311-47aa-a193-0ffefb360caf","by":"person","prompt":"76","command":{"type":"pass"},"arrivedAt":1798183036352}', '[{"type":"SeatPassed","seat":1},{"type":"ToppingAdded","seat":2,"card":"drizzle","slot":2,"onto":"chocolate"},{"type":"CardDrawn","seat":2,"card":"yes-in-this-one","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":0}]', '{"id":"77","deadline":1798269436352}', 1798269436352);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 112, 299, 1798183036416, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"7b207611-e7ad-4bfe-9517-a6a67cfc3ce1","by":"person","prompt":"77","command":{"type":"play","card":"salted"},"arrivedAt":1798183036416}', '[{"type":"CardPlayed","card":"salted","seat":0},{"type":"WindowOpened","seats":[1,2]}]', '{"id":"78","deadline":1798183096416}', 1798183036416);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 85, 222, 1798183035472, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"7c544ea9-d56a-484c-966c-bcddf9e07a38","by":"person","prompt":"55","command":{"type":"pass"},"arrivedAt":1798183035472}', '[{"type":"SeatPassed","seat":1},{"type":"SlotTrashed","seat":1,"slot":3,"card":"aztec-fire","toppings":[]},{"type":"CardSpent","seat":2,"card":"seat-kick"},{"type":"CardDrawn","seat":2,"card":"hands-off","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":0}]', '{"id":"56","deadline":1798269435472}', 1798269435472);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 100, 266, 1798183036066, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"ed615dbf-7f3e-4418-a226-4b9648debcde","by":"person","prompt":"69","command":{"type":"veto","card":"not-in-this-cinema"},"arrivedAt":1798183036066}', '[{"type":"VetoThrown","seat":0,"card":"not-in-this-cinema"},{"type":"WindowOpened","seats":[1,2]}]', '{"id":"70","deadline":1798183096066}', 1798183036066);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 101, 268, 1798183036077, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:70","by":"bot","prompt":"70","command":{"type":"pass"},"arrivedAt":1798183036077}', '[{"type":"SeatPassed","seat":2}]', '{"id":"70","deadline":1798183096066}', 1798183096316);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 102, 269, 1798183036088, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"6981aca8-f767-4d4f-847f-7ff4b2586f1e","by":"person","prompt":"70","command":{"type":"counter","card":"yes-in-this-one"},"arrivedAt":1798183036088}', '[{"type":"VetoCountered","seat":1,"card":"yes-in-this-one","veto":"not-in-this-cinema"},{"type":"WindowOpened","seats":[0,1]}]', '{"id":"71","deadline":1798183096088}', 1798183096338);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 103, 271, 1798183036129, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"c981a69e-af39-4946-8cbf-48cb781f3dec","by":"person","prompt":"71","command":{"type":"pass"},"arrivedAt":1798183036129}', '[{"type":"SeatPassed","seat":0}]', '{"id":"71","deadline":1798183096088}', 1798183096338);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 104, 272, 1798183036144, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"86f1fcde-a4a0-482b-a863-6cf4f3316150","by":"person","prompt":"71","command":{"type":"pass"},"arrivedAt":1798183036144}', '[{"type":"SeatPassed","seat":1},{"type":"CardStolen","seat":2,"from":1,"card":"sprinkles"},{"type":"CardSpent","seat":2,"card":"sticky-fingers"},{"type":"CardDrawn","seat":2,"card":"burnt-popcorn","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":0}]', '{"id":"72","deadline":1798269436144}', 1798269436144);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 105, 278, 1798183036193, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"757159a7-f86a-44fe-91da-04bc3b964b75","by":"person","prompt":"72","command":{"type":"play","card":"seat-kick","target":1},"arrivedAt":1798183036193}', '[{"type":"CardPlayed","card":"seat-kick","target":1,"seat":0},{"type":"WindowOpened","seats":[1,2]}]', '{"id":"73","deadline":1798183096193}', 1798183036193);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 106, 280, 1798183036200, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:73","by":"bot","prompt":"73","command":{"type":"pass"},"arrivedAt":1798183036200}', '[{"type":"SeatPassed","seat":2}]', '{"id":"73","deadline":1798183096193}', 1798183096443);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 107, 281, 1798183036211, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"b2fdc1fb-ce5e-44a2-9632-97f2d1742265","by":"person","prompt":"73","command":{"type":"pass"},"arrivedAt":1798183036211}', '[{"type":"SeatPassed","seat":1},{"type":"SlotTrashed","seat":1,"slot":2,"card":"burnt-popcorn","toppings":[]},{"type":"CardSpent","seat":0,"card":"seat-kick"},{"type":"CardDrawn","seat":0,"card":"butter","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"74","deadline":1798269436211}', 1798269436211);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 108, 287, 1798183036271, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"d006caaf-da4d-41cf-8548-13df0f6a4471","by":"person","prompt":"74","command":{"type":"draw"},"arrivedAt":1798183036271}', '[{"type":"CardDrawn","seat":1,"card":"chilli","move":1},{"type":"CardDrawn","seat":1,"card":"burnt-popcorn","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"75","deadline":1798269436271}', 1798183036271);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 116, 309, 1798183036536, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"46793b85-a2b5-4231-a65d-7ec0b1e77ffc","by":"person","prompt":"80","command":{"type":"play","card":"drizzle","slot":0},"arrivedAt":1798183036536}', '[{"type":"CardPlayed","card":"drizzle","slot":0,"seat":1},{"type":"WindowOpened","seats":[0,2]}]', '{"id":"81","deadline":1798183096536}', 1798183036536);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 117, 311, 1798183036549, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:81","by":"bot","prompt":"81","command":{"type":"pass"},"arrivedAt":1798183036548}', '[{"type":"SeatPassed","seat":2}]', '{"id":"81","deadline":1798183096536}', 1798183096786);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 118, 312, 1798183036610, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"06abd9d7-8731-47e3-8f28-c995c64ab0c9","by":"person","prompt":"81","command":{"type":"pass"},"arrivedAt":1798183036610}', '[{"type":"SeatPassed","seat":0},{"type":"ToppingAdded","seat":1,"card":"drizzle","slot":0,"onto":"truffle"},{"type":"CardDrawn","seat":1,"card":"caramel","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"82","deadline":1798269436610}', 1798183036610);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 119, 317, 1798183036624, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:82","by":"bot","prompt":"82","command":{"type":"play","card":"sprinkles","slot":0},"arrivedAt":1798183036614}', '[{"type":"CardPlayed","card":"sprinkles","slot":0,"seat":2},{"type":"WindowOpened","seats":[0,1]}]', '{"id":"83","deadline":1798183096624}', 1798183096874);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 120, 319, 1798183036642, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"64923a39-c51e-4949-af95-d2f4089a07d7","by":"person","prompt":"83","command":{"type":"pass"},"arrivedAt":1798183036642}', '[{"type":"SeatPassed","seat":1}]', '{"id":"83","deadline":1798183096624}', 1798183096874);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 121, 320, 1798183036686, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"672cdea7-2ca7-4803-a4e1-d8814a664b63","by":"person","prompt":"83","command":{"type":"pass"},"arrivedAt":1798183036686}', '[{"type":"SeatPassed","seat":0},{"type":"ToppingAdded","seat":2,"card":"sprinkles","slot":0,"onto":"cheese"},{"type":"CardDrawn","seat":2,"card":"dig-the-popper","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":0}]', '{"id":"84","deadline":1798269436686}', 1798269436686);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 122, 325, 1798183036741, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"12376fec-792d-4e32-9491-0e7a7994f2d9","by":"person","prompt":"84","command":{"type":"play","card":"butter"},"arrivedAt":1798183036741}', '[{"type":"CardPlayed","card":"butter","seat":0},{"type":"WindowOpened","seats":[1,2]}]', '{"id":"85","deadline":1798183096741}', 1798183036741);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 123, 327, 1798183036753, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:85","by":"bot","prompt":"85","command":{"type":"pass"},"arrivedAt":1798183036751}', '[{"type":"SeatPassed","seat":2}]', '{"id":"85","deadline":1798183096741}', 1798183096991);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 125, 333, 1798183036816, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"20406a2f-5297-49d7-9b7f-f26279772bc0","by":"person","prompt":"86","command":{"type":"play","card":"chilli"},"arrivedAt":1798183036816}', '[{"type":"CardPlayed","card":"chilli","seat":1},{"type":"WindowOpened","seats":[0,2]}]', '{"id":"87","deadline":1798183096816}', 1798183036816);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 114, 303, 1798183036456, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"04df81cf-45a4-431f-83b5-56978ccda4c1","by":"person","prompt":"79","command":{"type":"pass"},"arrivedAt":1798183036456}', '[{"type":"SeatPassed","seat":1}]', '{"id":"79","deadline":1798183096430}', 1798183096680);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 115, 304, 1798183036508, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"124cce15-8ba5-4392-b574-3dd79331eb5f","by":"person","prompt":"79","command":{"type":"pass"},"arrivedAt":1798183036508}', '[{"type":"SeatPassed","seat":0},{"type":"MoveStopped","seat":0,"card":"salted","veto":"not-in-this-cinema"},{"type":"CardDrawn","seat":0,"card":"caramel","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"80","deadline":1798269436508}', 1798269436508);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 124, 328, 1798183036764, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"e1a32bac-0563-41f5-997f-e006dc417e73","by":"person","prompt":"85","command":{"type":"pass"},"arrivedAt":1798183036764}', '[{"type":"SeatPassed","seat":1},{"type":"BucketFilled","seat":0,"card":"butter"},{"type":"CardDrawn","seat":0,"card":"butter","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"86","deadline":1798269436764}', 1798269436764);
INSERT INTO public.commits VALUES ('shpw4fcu7srnr9ns', 4, 15, 1798183037550, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:2","by":"bot","prompt":"2","command":{"type":"answer","add":[],"salad":true,"water":false},"arrivedAt":1798183037537}', '[{"type":"InvitationAnswered","seat":2,"add":[]},{"type":"SaladPlayed","seat":2,"card":"salad"},{"type":"BillPresented","seats":[0,2]}]', '{"id":"3","deadline":1798269437550}', 1798183037550);
INSERT INTO public.commits VALUES ('shpw4fcu7srnr9ns', 5, 18, 1798183037570, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:3","by":"bot","prompt":"3","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798183037565}', '[{"type":"ChoiceMade","seat":2,"choice":{"type":"settle","water":false,"remedies":[]}}]', '{"id":"3","deadline":1798269437550}', 1798269437550);
INSERT INTO public.commits VALUES ('shpw4fcu7srnr9ns', 6, 19, 1798183037614, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"f7c8e552-5f2d-4916-bfdd-4703556ef0b7","by":"person","prompt":"3","command":{"type":"settle","water":false,"remedies":["broxantol"]},"arrivedAt":1798183037614}', '[{"type":"ChoiceMade","seat":0,"choice":{"type":"settle","water":false,"remedies":["broxantol"]}},{"type":"RemediesTaken","seat":0,"remedies":["broxantol"]},{"type":"BillPaid","seat":0,"points":4,"bonus":0,"damage":{"heart":2,"liver":0,"stomach":0,"star":1},"diverted":0},{"type":"BillPaid","seat":2,"points":0,"bonus":0,"damage":{"heart":0,"liver":0,"stomach":0,"star":0},"diverted":0},{"type":"TableCleared"},{"type":"CardsDrawn","seat":0,"count":2,"cards":["cachaca","pizza"]},{"type":"CardsDrawn","seat":2,"count":1,"cards":["pastel"]},{"type":"MealStarted","inviter":2,"guest":1}]', '{"id":"4","deadline":1798269437614}', 1798183037614);
INSERT INTO public.commits VALUES ('shpw4fcu7srnr9ns', 7, 27, 1798183037635, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:4","by":"bot","prompt":"4","command":{"type":"serve","cards":["pastel"]},"arrivedAt":1798183037620}', '[{"type":"MealServed","seat":2,"cards":["pastel"]},{"type":"AnswerAsked","seat":1}]', '{"id":"5","deadline":1798269437635}', 1798269437635);
INSERT INTO public.commits VALUES ('shpw4fcu7srnr9ns', 8, 29, 1798183037660, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"fbda0be4-6c8c-4d68-8a2a-e1a24689a11f","by":"person","prompt":"5","command":{"type":"answer","add":[],"salad":false,"water":false},"arrivedAt":1798183037660}', '[{"type":"InvitationAnswered","seat":1,"add":[]},{"type":"BillPresented","seats":[1,2]}]', '{"id":"6","deadline":1798269437660}', 1798183037660);
INSERT INTO public.commits VALUES ('shpw4fcu7srnr9ns', 12, 40, 1798183037892, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"fbcdb568-fda1-4d82-bcf0-17985fbe6204","by":"person","prompt":"8","command":{"type":"answer","add":["bacon","caipirinha"],"salad":false,"water":false},"arrivedAt":1798183037892}', '[{"type":"InvitationAnswered","seat":0,"add":["bacon","caipirinha"]},{"type":"BillPresented","seats":[0,1]}]', '{"id":"9","deadline":1798269437892}', 1798269437892);
INSERT INTO public.commits VALUES ('shpw4fcu7srnr9ns', 13, 42, 1798183037920, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"ee54e259-3de3-4a7c-94b4-efb13489ee2e","by":"person","prompt":"9","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798183037920}', '[{"type":"ChoiceMade","seat":1,"choice":{"type":"settle","water":false,"remedies":[]}}]', '{"id":"9","deadline":1798269437892}', 1798269437892);
INSERT INTO public.commits VALUES ('shpw4fcu7srnr9ns', 14, 43, 1798183038001, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"086d0f64-f909-423f-98ba-e8d4dbef83a6","by":"person","prompt":"9","command":{"type":"settle","water":false,"remedies":["figonovon","vomitol"]},"arrivedAt":1798183038000}', '[{"type":"ChoiceMade","seat":0,"choice":{"type":"settle","water":false,"remedies":["figonovon","vomitol"]}},{"type":"BillPaid","seat":1,"points":7,"bonus":0,"damage":{"heart":3,"liver":3,"stomach":1,"star":0},"diverted":0},{"type":"RemediesTaken","seat":0,"remedies":["figonovon","vomitol"]},{"type":"BillPaid","seat":0,"points":0,"bonus":0,"damage":{"heart":0,"liver":0,"stomach":3,"star":0},"diverted":0},{"type":"TableCleared"},{"type":"CardsDrawn","seat":1,"count":1,"cards":["water"]},{"type":"CardsDrawn","seat":0,"count":2,"cards":["batata-frita","pizza"]},{"type":"InvitationsShuffled","order":[2,1,0],"bottom":0},{"type":"MealStarted","inviter":0,"guest":2}]', '{"id":"10","deadline":1798269438001}', 1798269438001);
INSERT INTO public.commits VALUES ('shpw4fcu7srnr9ns', 22, 74, 1798183038282, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"783b0cae-0a97-4e9e-b07e-3493e9501712","by":"person","prompt":"15","command":{"type":"answer","add":["pudim"],"salad":false,"water":false},"arrivedAt":1798183038282}', '[{"type":"InvitationAnswered","seat":1,"add":["pudim"]},{"type":"BillPresented","seats":[1,2]}]', '{"id":"16","deadline":1798269438282}', 1798183038282);
INSERT INTO public.commits VALUES ('shpw4fcu7srnr9ns', 24, 77, 1798183038356, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"6ac6534d-03b3-4430-90a8-2d91216a2b90","by":"person","prompt":"16","command":{"type":"settle","water":false,"remedies":["figonovon"]},"arrivedAt":1798183038356}', '[{"type":"ChoiceMade","seat":1,"choice":{"type":"settle","water":false,"remedies":["figonovon"]}},{"type":"BillPaid","seat":2,"points":7,"bonus":1,"damage":{"heart":3,"liver":2,"stomach":0,"star":0},"diverted":0},{"type":"RemediesTaken","seat":1,"remedies":["figonovon"]},{"type":"BillPaid","seat":1,"points":7,"bonus":1,"damage":{"heart":3,"liver":0,"stomach":2,"star":0},"diverted":0},{"type":"TableCleared"},{"type":"CardsDrawn","seat":2,"count":3,"cards":["calabresa","cerveja","x-tudo"]},{"type":"CardsDrawn","seat":1,"count":1,"cards":["refrigerante"]},{"type":"MealStarted","inviter":1,"guest":0}]', '{"id":"17","deadline":1798269438356}', 1798269438356);
INSERT INTO public.commits VALUES ('shpw4fcu7srnr9ns', 25, 85, 1798183038420, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"0ed2eee0-47e7-481c-b6d8-749a588dfd4c","by":"person","prompt":"17","command":{"type":"serve","cards":["refrigerante"]},"arrivedAt":1798183038420}', '[{"type":"MealServed","seat":1,"cards":["refrigerante"]},{"type":"AnswerAsked","seat":0}]', '{"id":"18","deadline":1798269438420}', 1798269438420);
INSERT INTO public.commits VALUES ('shpw4fcu7srnr9ns', 26, 87, 1798183038487, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"5e25113a-5ff7-4e8d-9308-21eef95a955a","by":"person","prompt":"18","command":{"type":"answer","add":["figado-acebolado"],"salad":false,"water":false},"arrivedAt":1798183038487}', '[{"type":"InvitationAnswered","seat":0,"add":["figado-acebolado"]},{"type":"BillPresented","seats":[0,1]}]', '{"id":"19","deadline":1798269438487}', 1798269438487);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 127, 336, 1798183036870, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"960934cd-e140-4d93-a896-98477e96d1ef","by":"person","prompt":"87","command":{"type":"pass"},"arrivedAt":1798183036870}', '[{"type":"SeatPassed","seat":0},{"type":"BucketFilled","seat":1,"card":"chilli"},{"type":"CardDrawn","seat":1,"card":"butter-extinguisher","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"88","deadline":1798269436870}', 1798183036870);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 128, 341, 1798183036879, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:88","by":"bot","prompt":"88","command":{"type":"fuse","fusion":"cinema-classic","slots":[1,3],"target":0},"arrivedAt":1798183036878}', '[{"type":"FusionDeclared","slots":[1,3],"target":0,"seat":2,"card":"cinema-classic"},{"type":"WindowOpened","seats":[0,1]}]', '{"id":"89","deadline":1798183096879}', 1798183097129);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 129, 343, 1798183036903, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"a98e7dee-cbfb-4285-8014-e3fcd4d9ce78","by":"person","prompt":"89","command":{"type":"pass"},"arrivedAt":1798183036903}', '[{"type":"SeatPassed","seat":1}]', '{"id":"89","deadline":1798183096879}', 1798183097129);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 130, 344, 1798183036958, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"ac4c2090-94fa-4d2a-b781-a93f76a163cd","by":"person","prompt":"89","command":{"type":"pass"},"arrivedAt":1798183036958}', '[{"type":"SeatPassed","seat":0},{"type":"FusionCompleted","seat":2,"card":"cinema-classic","slots":[1,3]},{"type":"FlavourBounced","seat":0,"slot":1,"card":"butter","toppings":[]},{"type":"CardDrawn","seat":2,"card":"butter","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":0}]', '{"id":"90","deadline":1798269436958}', 1798269436958);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 131, 350, 1798183037000, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"4dd49656-6842-4a66-8861-5a24a91235f9","by":"person","prompt":"90","command":{"type":"play","card":"truffle"},"arrivedAt":1798183037000}', '[{"type":"CardPlayed","card":"truffle","seat":0},{"type":"WindowOpened","seats":[1,2]}]', '{"id":"91","deadline":1798183097000}', 1798183037000);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 134, 358, 1798183037083, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"f115e3c4-f3dc-451b-ac6b-0b9186386548","by":"person","prompt":"92","command":{"type":"play","card":"caramel"},"arrivedAt":1798183037083}', '[{"type":"CardPlayed","card":"caramel","seat":1},{"type":"WindowOpened","seats":[0,2]}]', '{"id":"93","deadline":1798183097083}', 1798183037083);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 135, 360, 1798183037093, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:93","by":"bot","prompt":"93","command":{"type":"pass"},"arrivedAt":1798183037090}', '[{"type":"SeatPassed","seat":2}]', '{"id":"93","deadline":1798183097083}', 1798183097333);
INSERT INTO public.commits VALUES ('shpw4fcu7srnr9ns', 0, 1, 1798183037325, 'un66j9tjjvckju5p', '{"kind":"start"}', '[{"type":"MatchStarted","game":"happy-hour","rulesVersion":1,"cardSet":"2284a00d355041cca03e5b8290c39482e5b95ad978608753ff514e8debb060fe","seats":3,"clock":{"moveMs":86400000,"windowMs":60000,"sealed":false,"botMs":0},"ranked":false},{"type":"DeckShuffled","count":84,"cards":["bacon","doce-de-ameixa","pimenta","calabresa","caipirinha","feijoada","pudim","x-tudo","cachaca","feijoada","water","doce-de-ameixa","cerveja","x-tudo","caipirinha","cachaca","pizza","pastel","picanha","water","pizza","batata-frita","figado-acebolado","cerveja","farofa","bacon","cerveja","calabresa","x-tudo","refrigerante","ovo-colorido","pimenta","farofa","figado-acebolado","picanha","brigadeiro","bacon","feijoada","batata-frita","vinagrete","cerveja","cerveja","farofa","water","refrigerante","batata-frita","brigadeiro","pastel","cachaca","batata-frita","pastel","water","figado-acebolado","pudim","calabresa","torresmo","caipirinha","ovo-colorido","pimenta","calabresa","vinagrete","bacon","friend","pizza","doce-de-ameixa","torresmo","pastel","caipirinha","pudim","friend","picanha","cerveja","brigadeiro","pudim","ovo-colorido","water","refrigerante","vinagrete","friend","torresmo","brigadeiro","pimenta","friend","farofa"]},{"type":"HandDealt","seat":0,"count":5,"cards":["bacon","caipirinha","calabresa","doce-de-ameixa","pimenta"]},{"type":"SaladDealt","seat":0,"card":"salad"},{"type":"HandDealt","seat":1,"count":5,"cards":["cachaca","feijoada","feijoada","pudim","x-tudo"]},{"type":"SaladDealt","seat":1,"card":"salad"},{"type":"HandDealt","seat":2,"count":5,"cards":["caipirinha","cerveja","doce-de-ameixa","water","x-tudo"]},{"type":"SaladDealt","seat":2,"card":"salad"},{"type":"InvitationsShuffled","order":[2,1,0],"bottom":0},{"type":"MealStarted","inviter":0,"guest":2}]', '{"id":"1","deadline":1798269437325}', 1798269437325);
INSERT INTO public.commits VALUES ('shpw4fcu7srnr9ns', 1, 11, 1798183037488, 'un66j9tjjvckju5p', '{"kind":"match"}', '[{"type":"MatchPaused","seat":0}]', '{"id":"1","deadline":null}', NULL);
INSERT INTO public.commits VALUES ('shpw4fcu7srnr9ns', 2, 12, 1798183037504, 'un66j9tjjvckju5p', '{"kind":"match"}', '[{"type":"MatchResumed","seat":0}]', '{"id":"1","deadline":1798269437504}', 1798269437504);
INSERT INTO public.commits VALUES ('shpw4fcu7srnr9ns', 3, 13, 1798183037524, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"4c3a2769-8b7d-4c11-9942-42646d45ab7d","by":"person","prompt":"1","command":{"type":"serve","cards":["calabresa","doce-de-ameixa"]},"arrivedAt":1798183037524}', '[{"type":"MealServed","seat":0,"cards":["calabresa","doce-de-ameixa"]},{"type":"AnswerAsked","seat":2}]', '{"id":"2","deadline":1798269437524}', 1798183037524);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 137, 366, 1798183037158, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:94","by":"bot","prompt":"94","command":{"type":"play","card":"butter"},"arrivedAt":1798183037151}', '[{"type":"CardPlayed","card":"butter","seat":2},{"type":"WindowOpened","seats":[0,1]}]', '{"id":"95","deadline":1798183097158}', 1798183097408);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 138, 368, 1798183037200, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"66cdfbf3-2521-44cb-abda-cf6ec78b308f","by":"person","prompt":"95","command":{"type":"pass"},"arrivedAt":1798183037200}', '[{"type":"SeatPassed","seat":0}]', '{"id":"95","deadline":1798183097158}', 1798183097408);
INSERT INTO public.commits VALUES ('9qsc5me9r6a6fnrb', 139, 369, 1798183037216, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"ba7d5478-f72f-405c-b1ac-2f39b6dba902","by":"person","prompt":"95","command":{"type":"pass"},"arrivedAt":1798183037216}', '[{"type":"SeatPassed","seat":1},{"type":"BucketFilled","seat":2,"card":"butter"},{"type":"MatchWon","by":"points","winners":[2],"places":[2,2,1]}]', NULL, NULL);
INSERT INTO public.commits VALUES ('shpw4fcu7srnr9ns', 9, 31, 1798183037672, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:6","by":"bot","prompt":"6","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798183037668}', '[{"type":"ChoiceMade","seat":2,"choice":{"type":"settle","water":false,"remedies":[]}}]', '{"id":"6","deadline":1798269437660}', 1798269437660);
INSERT INTO public.commits VALUES ('shpw4fcu7srnr9ns', 10, 32, 1798183037749, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"87f910dc-81a3-4772-a4bf-02401e28a532","by":"person","prompt":"6","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798183037748}', '[{"type":"ChoiceMade","seat":1,"choice":{"type":"settle","water":false,"remedies":[]}},{"type":"BillPaid","seat":2,"points":2,"bonus":0,"damage":{"heart":0,"liver":0,"stomach":1,"star":0},"diverted":0},{"type":"BillPaid","seat":1,"points":2,"bonus":0,"damage":{"heart":0,"liver":0,"stomach":1,"star":0},"diverted":0},{"type":"TableCleared"},{"type":"CardsDrawn","seat":2,"count":1,"cards":["picanha"]},{"type":"MealStarted","inviter":1,"guest":0}]', '{"id":"7","deadline":1798269437749}', 1798269437749);
INSERT INTO public.commits VALUES ('shpw4fcu7srnr9ns', 11, 38, 1798183037817, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"3d2fbcbd-35f2-4162-a6bb-01de32236e3b","by":"person","prompt":"7","command":{"type":"serve","cards":["x-tudo"]},"arrivedAt":1798183037817}', '[{"type":"MealServed","seat":1,"cards":["x-tudo"]},{"type":"AnswerAsked","seat":0}]', '{"id":"8","deadline":1798269437817}', 1798269437817);
INSERT INTO public.commits VALUES ('shpw4fcu7srnr9ns', 15, 52, 1798183038072, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"4f5d4c01-77ee-4d44-b4cc-afd3bd06f1fe","by":"person","prompt":"10","command":{"type":"serve","cards":["cachaca","pizza"]},"arrivedAt":1798183038072}', '[{"type":"MealServed","seat":0,"cards":["cachaca","pizza"]},{"type":"EveryoneJoined","card":"pizza","seats":[1]},{"type":"AnswerAsked","seat":2}]', '{"id":"11","deadline":1798269438072}', 1798183038072);
INSERT INTO public.commits VALUES ('shpw4fcu7srnr9ns', 16, 55, 1798183038084, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:11","by":"bot","prompt":"11","command":{"type":"answer","add":["doce-de-ameixa"],"salad":false,"water":false},"arrivedAt":1798183038079}', '[{"type":"InvitationAnswered","seat":2,"add":["doce-de-ameixa"]},{"type":"AnswerAsked","seat":1}]', '{"id":"12","deadline":1798269438084}', 1798269438084);
INSERT INTO public.commits VALUES ('shpw4fcu7srnr9ns', 17, 57, 1798183038103, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"aad1e07e-1317-43af-9b16-71d720e10f52","by":"person","prompt":"12","command":{"type":"answer","add":[],"salad":false,"water":true},"arrivedAt":1798183038103}', '[{"type":"InvitationAnswered","seat":1,"add":[]},{"type":"WaterPlayed","seat":1,"card":"water"},{"type":"BillPresented","seats":[0,1,2]}]', '{"id":"13","deadline":1798269438103}', 1798183038103);
INSERT INTO public.commits VALUES ('shpw4fcu7srnr9ns', 18, 60, 1798183038116, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:13","by":"bot","prompt":"13","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798183038107}', '[{"type":"ChoiceMade","seat":2,"choice":{"type":"settle","water":false,"remedies":[]}}]', '{"id":"13","deadline":1798269438103}', 1798269438103);
INSERT INTO public.commits VALUES ('shpw4fcu7srnr9ns', 19, 61, 1798183038172, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"8dc9a067-81ef-4e31-9857-fbe7e212bdef","by":"person","prompt":"13","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798183038172}', '[{"type":"ChoiceMade","seat":0,"choice":{"type":"settle","water":false,"remedies":[]}}]', '{"id":"13","deadline":1798269438103}', 1798269438103);
INSERT INTO public.commits VALUES ('shpw4fcu7srnr9ns', 20, 62, 1798183038200, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"fc79762a-d5dc-467c-842d-e4e204d3c7cd","by":"person","prompt":"13","command":{"type":"settle","water":false,"remedies":["broxantol","figonovon"]},"arrivedAt":1798183038200}', '[{"type":"ChoiceMade","seat":1,"choice":{"type":"settle","water":false,"remedies":["broxantol","figonovon"]}},{"type":"BillPaid","seat":0,"points":7,"bonus":0,"damage":{"heart":1,"liver":3,"stomach":1,"star":1},"diverted":0},{"type":"BillPaid","seat":2,"points":7,"bonus":0,"damage":{"heart":1,"liver":3,"stomach":1,"star":1},"diverted":0},{"type":"RemediesTaken","seat":1,"remedies":["broxantol","figonovon"]},{"type":"BillPaid","seat":1,"points":4,"bonus":0,"damage":{"heart":2,"liver":0,"stomach":2,"star":1},"diverted":0},{"type":"TableCleared"},{"type":"CardsDrawn","seat":0,"count":2,"cards":["cerveja","figado-acebolado"]},{"type":"CardsDrawn","seat":1,"count":1,"cards":["farofa"]},{"type":"CardsDrawn","seat":2,"count":1,"cards":["bacon"]},{"type":"MealStarted","inviter":2,"guest":1}]', '{"id":"14","deadline":1798269438200}', 1798183038200);
INSERT INTO public.commits VALUES ('shpw4fcu7srnr9ns', 21, 72, 1798183038219, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:14","by":"bot","prompt":"14","command":{"type":"serve","cards":["bacon","cerveja","picanha"]},"arrivedAt":1798183038214}', '[{"type":"MealServed","seat":2,"cards":["bacon","cerveja","picanha"]},{"type":"AnswerAsked","seat":1}]', '{"id":"15","deadline":1798269438219}', 1798269438219);
INSERT INTO public.commits VALUES ('shpw4fcu7srnr9ns', 23, 76, 1798183038294, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:16","by":"bot","prompt":"16","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798183038292}', '[{"type":"ChoiceMade","seat":2,"choice":{"type":"settle","water":false,"remedies":[]}}]', '{"id":"16","deadline":1798269438282}', 1798269438282);
INSERT INTO public.commits VALUES ('shpw4fcu7srnr9ns', 28, 90, 1798183038571, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"c63b3462-a90f-4bcf-8f4a-a4f4c6ee3e04","by":"person","prompt":"19","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798183038571}', '[{"type":"ChoiceMade","seat":0,"choice":{"type":"settle","water":false,"remedies":[]}},{"type":"BillPaid","seat":1,"points":4,"bonus":0,"damage":{"heart":0,"liver":1,"stomach":1,"star":1},"diverted":0},{"type":"BillPaid","seat":0,"points":4,"bonus":0,"damage":{"heart":0,"liver":1,"stomach":1,"star":1},"diverted":0},{"type":"TableCleared"},{"type":"CardsDrawn","seat":1,"count":1,"cards":["ovo-colorido"]},{"type":"CardsDrawn","seat":0,"count":1,"cards":["pimenta"]},{"type":"InvitationsShuffled","order":[0,2,1],"bottom":1},{"type":"MealStarted","inviter":1,"guest":0}]', '{"id":"20","deadline":1798269438571}', 1798269438571);
INSERT INTO public.commits VALUES ('shpw4fcu7srnr9ns', 29, 98, 1798183038585, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"3129d83b-86da-4214-866d-b93cd52aadf0","by":"person","prompt":"20","command":{"type":"serve","cards":["farofa","ovo-colorido"]},"arrivedAt":1798183038585}', '[{"type":"MealServed","seat":1,"cards":["farofa","ovo-colorido"]},{"type":"AnswerAsked","seat":0}]', '{"id":"21","deadline":1798269438585}', 1798269438585);
INSERT INTO public.commits VALUES ('shpw4fcu7srnr9ns', 27, 89, 1798183038515, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"3451980d-509c-4229-9157-e48cb65b9a9f","by":"person","prompt":"19","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798183038515}', '[{"type":"ChoiceMade","seat":1,"choice":{"type":"settle","water":false,"remedies":[]}}]', '{"id":"19","deadline":1798269438487}', 1798269438487);
INSERT INTO public.commits VALUES ('shpw4fcu7srnr9ns', 38, 124, 1798183039021, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"bf9b4a66-15e1-4c50-b976-4cd9964225f0","by":"person","prompt":"27","command":{"type":"answer","add":[],"salad":false,"water":false},"arrivedAt":1798183039020}', '[{"type":"InvitationAnswered","seat":1,"add":[]},{"type":"BillPresented","seats":[1,2]}]', '{"id":"28","deadline":1798269439021}', 1798183039021);
INSERT INTO public.commits VALUES ('shpw4fcu7srnr9ns', 39, 126, 1798183039040, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:28","by":"bot","prompt":"28","command":{"type":"settle","water":false,"remedies":["buscazia"]},"arrivedAt":1798183039036}', '[{"type":"ChoiceMade","seat":2,"choice":{"type":"settle","water":false,"remedies":["buscazia"]}}]', '{"id":"28","deadline":1798269439021}', 1798269439021);
INSERT INTO public.commits VALUES ('shpw4fcu7srnr9ns', 40, 127, 1798183039116, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"72a95cd0-dccd-449e-895a-44bd606858e0","by":"person","prompt":"28","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798183039116}', '[{"type":"ChoiceMade","seat":1,"choice":{"type":"settle","water":false,"remedies":[]}},{"type":"RemediesTaken","seat":2,"remedies":["buscazia"]},{"type":"BillPaid","seat":2,"points":5,"bonus":0,"damage":{"heart":0,"liver":1,"stomach":1,"star":0},"diverted":0},{"type":"BillPaid","seat":1,"points":5,"bonus":0,"damage":{"heart":2,"liver":1,"stomach":1,"star":0},"diverted":0},{"type":"OrganLost","seat":1,"organ":"heart"},{"type":"OrganLost","seat":1,"organ":"stomach"},{"type":"TableCleared"},{"type":"RedrawAsked","seats":[1]}]', '{"id":"29","deadline":1798269439116}', 1798269439116);
INSERT INTO public.commits VALUES ('shpw4fcu7srnr9ns', 42, 141, 1798183039223, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:30","by":"bot","prompt":"30","command":{"type":"serve","cards":["vinagrete"]},"arrivedAt":1798183039220}', '[{"type":"MealServed","seat":2,"cards":["vinagrete"]},{"type":"AnswerAsked","seat":0}]', '{"id":"31","deadline":1798269439223}', 1798269439223);
INSERT INTO public.commits VALUES ('shpw4fcu7srnr9ns', 43, 143, 1798183039288, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"9b8d639f-5a0b-4e85-973f-c75f26d763ce","by":"person","prompt":"31","command":{"type":"answer","add":["batata-frita","brigadeiro","picanha"],"salad":false,"water":false},"arrivedAt":1798183039288}', '[{"type":"InvitationAnswered","seat":0,"add":["batata-frita","brigadeiro","picanha"]},{"type":"BillPresented","seats":[0,2]}]', '{"id":"32","deadline":1798269439288}', 1798183039288);
INSERT INTO public.commits VALUES ('shpw4fcu7srnr9ns', 45, 146, 1798183039404, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"ab0c9506-3b16-4ce2-a18f-ffc8dabae4f7","by":"person","prompt":"32","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798183039404}', '[{"type":"ChoiceMade","seat":0,"choice":{"type":"settle","water":false,"remedies":[]}},{"type":"BillPaid","seat":2,"points":7,"bonus":0,"damage":{"heart":3,"liver":0,"stomach":1,"star":0},"diverted":0},{"type":"BillPaid","seat":0,"points":7,"bonus":0,"damage":{"heart":3,"liver":0,"stomach":1,"star":0},"diverted":0},{"type":"TableCleared"},{"type":"CardsDrawn","seat":2,"count":1,"cards":["water"]},{"type":"CardsDrawn","seat":0,"count":3,"cards":["batata-frita","brigadeiro","refrigerante"]},{"type":"MealStarted","inviter":0,"guest":1}]', '{"id":"33","deadline":1798269439404}', 1798269439404);
INSERT INTO public.commits VALUES ('shpw4fcu7srnr9ns', 46, 153, 1798183039491, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"c7c691fb-3940-4541-8fd4-540372173ad5","by":"person","prompt":"33","command":{"type":"serve","cards":["bacon","brigadeiro","refrigerante"]},"arrivedAt":1798183039491}', '[{"type":"MealServed","seat":0,"cards":["bacon","brigadeiro","refrigerante"]},{"type":"AnswerAsked","seat":1}]', '{"id":"34","deadline":1798269439491}', 1798269439491);
INSERT INTO public.commits VALUES ('shpw4fcu7srnr9ns', 47, 155, 1798183039525, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"047a66f0-5234-434e-abd8-660bbea4fe16","by":"person","prompt":"34","command":{"type":"answer","add":["farofa","feijoada"],"salad":false,"water":false},"arrivedAt":1798183039525}', '[{"type":"InvitationAnswered","seat":1,"add":["farofa","feijoada"]},{"type":"BillPresented","seats":[0,1]}]', '{"id":"35","deadline":1798269439525}', 1798269439525);
INSERT INTO public.commits VALUES ('7a6yfdj5vk8q82sm', 8, 30, 1798183040472, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"87f92fa5-67a0-4495-9d07-f804891da9c6","by":"person","prompt":"5","command":{"type":"answer","add":["batata-frita","calabresa"],"salad":false,"water":false},"arrivedAt":1798183040472}', '[{"type":"InvitationAnswered","seat":0,"add":["batata-frita","calabresa"]},{"type":"BillPresented","seats":[0,2]}]', '{"id":"6","deadline":1798269440472}', 1798183040472);
INSERT INTO public.commits VALUES ('7a6yfdj5vk8q82sm', 11, 41, 1798183040647, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"719c297c-f44f-44c2-b8e1-2a2fa8b4c728","by":"person","prompt":"7","command":{"type":"serve","cards":["cerveja"]},"arrivedAt":1798183040647}', '[{"type":"MealServed","seat":0,"cards":["cerveja"]},{"type":"AnswerAsked","seat":1}]', '{"id":"8","deadline":1798269440647}', 1798269440647);
INSERT INTO public.commits VALUES ('7a6yfdj5vk8q82sm', 12, 43, 1798183040686, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"f75cff66-60bb-4bba-acc2-dfdcb9bdbbce","by":"person","prompt":"8","command":{"type":"answer","add":["brigadeiro"],"salad":false,"water":false},"arrivedAt":1798183040686}', '[{"type":"InvitationAnswered","seat":1,"add":["brigadeiro"]},{"type":"BillPresented","seats":[0,1]}]', '{"id":"9","deadline":1798269440686}', 1798269440686);
INSERT INTO public.commits VALUES ('7a6yfdj5vk8q82sm', 13, 45, 1798183040734, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"5a9ab508-96b4-4388-b749-c867da8044b1","by":"person","prompt":"9","command":{"type":"settle","water":true,"remedies":["buscazia"]},"arrivedAt":1798183040734}', '[{"type":"ChoiceMade","seat":0,"choice":{"type":"settle","water":true,"remedies":["buscazia"]}}]', '{"id":"9","deadline":1798269440686}', 1798269440686);
INSERT INTO public.commits VALUES ('7a6yfdj5vk8q82sm', 14, 46, 1798183040749, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"095ae736-f862-4426-9e52-ad30cf7c0276","by":"person","prompt":"9","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798183040749}', '[{"type":"ChoiceMade","seat":1,"choice":{"type":"settle","water":false,"remedies":[]}},{"type":"WaterPlayed","seat":0,"card":"water"},{"type":"RemediesTaken","seat":0,"remedies":["buscazia"]},{"type":"BillPaid","seat":0,"points":2,"bonus":0,"damage":{"heart":0,"liver":0,"stomach":1,"star":0},"diverted":0},{"type":"BillPaid","seat":1,"points":3,"bonus":0,"damage":{"heart":0,"liver":1,"stomach":1,"star":0},"diverted":0},{"type":"TableCleared"},{"type":"CardsDrawn","seat":0,"count":2,"cards":["feijoada","figado-acebolado"]},{"type":"CardsDrawn","seat":1,"count":1,"cards":["feijoada"]},{"type":"InvitationsShuffled","order":[0,1,2],"bottom":2},{"type":"MealStarted","inviter":2,"guest":0}]', '{"id":"10","deadline":1798269440749}', 1798183040749);
INSERT INTO public.commits VALUES ('7a6yfdj5vk8q82sm', 17, 60, 1798183040833, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:12","by":"bot","prompt":"12","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798183040832}', '[{"type":"ChoiceMade","seat":2,"choice":{"type":"settle","water":false,"remedies":[]}}]', '{"id":"12","deadline":1798269440814}', 1798269440814);
INSERT INTO public.commits VALUES ('shpw4fcu7srnr9ns', 30, 100, 1798183038636, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"35063f68-2625-4181-9314-c975757ac850","by":"person","prompt":"21","command":{"type":"answer","add":["cerveja","pimenta"],"salad":false,"water":false},"arrivedAt":1798183038636}', '[{"type":"InvitationAnswered","seat":0,"add":["cerveja","pimenta"]},{"type":"BillPresented","seats":[0,1]}]', '{"id":"22","deadline":1798269438636}', 1798269438636);
INSERT INTO public.commits VALUES ('shpw4fcu7srnr9ns', 31, 102, 1798183038659, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"54a0a5aa-d5b5-44e8-8699-bfc8fd2532b7","by":"person","prompt":"22","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798183038659}', '[{"type":"ChoiceMade","seat":1,"choice":{"type":"settle","water":false,"remedies":[]}}]', '{"id":"22","deadline":1798269438636}', 1798269438636);
INSERT INTO public.commits VALUES ('shpw4fcu7srnr9ns', 32, 103, 1798183038711, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"1a49e188-4b5f-4e17-aa4c-0affa2c812be","by":"person","prompt":"22","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798183038711}', '[{"type":"ChoiceMade","seat":0,"choice":{"type":"settle","water":false,"remedies":[]}},{"type":"BillPaid","seat":1,"points":5,"bonus":0,"damage":{"heart":0,"liver":1,"stomach":2,"star":1},"diverted":0},{"type":"BillPaid","seat":0,"points":5,"bonus":0,"damage":{"heart":0,"liver":1,"stomach":2,"star":1},"diverted":0},{"type":"TableCleared"},{"type":"CardsDrawn","seat":1,"count":2,"cards":["farofa","figado-acebolado"]},{"type":"CardsDrawn","seat":0,"count":2,"cards":["brigadeiro","picanha"]},{"type":"MealStarted","inviter":0,"guest":2}]', '{"id":"23","deadline":1798269438711}', 1798269438711);
INSERT INTO public.commits VALUES ('shpw4fcu7srnr9ns', 33, 110, 1798183038787, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"932480a3-ee13-41f5-9a7b-e70f3d2b1f13","by":"person","prompt":"23","command":{"type":"serve","cards":["pimenta"]},"arrivedAt":1798183038787}', '[{"type":"MealServed","seat":0,"cards":["pimenta"]},{"type":"AnswerAsked","seat":2}]', '{"id":"24","deadline":1798269438787}', 1798183038787);
INSERT INTO public.commits VALUES ('shpw4fcu7srnr9ns', 34, 112, 1798183038797, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:24","by":"bot","prompt":"24","command":{"type":"answer","add":["caipirinha","x-tudo"],"salad":false,"water":false},"arrivedAt":1798183038792}', '[{"type":"InvitationAnswered","seat":2,"add":["caipirinha","x-tudo"]},{"type":"BillPresented","seats":[0,2]}]', '{"id":"25","deadline":1798269438797}', 1798183038797);
INSERT INTO public.commits VALUES ('shpw4fcu7srnr9ns', 35, 114, 1798183038816, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:25","by":"bot","prompt":"25","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798183038804}', '[{"type":"ChoiceMade","seat":2,"choice":{"type":"settle","water":false,"remedies":[]}}]', '{"id":"25","deadline":1798269438797}', 1798269438797);
INSERT INTO public.commits VALUES ('shpw4fcu7srnr9ns', 36, 115, 1798183038892, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"7330a302-531f-42b5-98ee-9b4d4df7a246","by":"person","prompt":"25","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798183038892}', '[{"type":"ChoiceMade","seat":0,"choice":{"type":"settle","water":false,"remedies":[]}},{"type":"BillPaid","seat":0,"points":8,"bonus":0,"damage":{"heart":2,"liver":3,"stomach":1,"star":1},"diverted":0},{"type":"BillPaid","seat":2,"points":8,"bonus":0,"damage":{"heart":2,"liver":3,"stomach":1,"star":1},"diverted":0},{"type":"TableCleared"},{"type":"CardsDrawn","seat":0,"count":1,"cards":["bacon"]},{"type":"CardsDrawn","seat":2,"count":2,"cards":["batata-frita","feijoada"]},{"type":"MealStarted","inviter":2,"guest":1}]', '{"id":"26","deadline":1798269438892}', 1798183038892);
INSERT INTO public.commits VALUES ('shpw4fcu7srnr9ns', 37, 122, 1798183038902, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:26","by":"bot","prompt":"26","command":{"type":"serve","cards":["batata-frita","x-tudo"]},"arrivedAt":1798183038900}', '[{"type":"MealServed","seat":2,"cards":["batata-frita","x-tudo"]},{"type":"AnswerAsked","seat":1}]', '{"id":"27","deadline":1798269438902}', 1798269438902);
INSERT INTO public.commits VALUES ('shpw4fcu7srnr9ns', 41, 135, 1798183039205, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"bf9a7d04-a47b-430d-8ae6-67b027c52570","by":"person","prompt":"29","command":{"type":"redraw","cards":["cachaca","feijoada"]},"arrivedAt":1798183039205}', '[{"type":"ChoiceMade","seat":1,"choice":{"type":"redraw","cards":["cachaca","feijoada"]}},{"type":"CardsDiscarded","seat":1,"cards":["cachaca","feijoada"]},{"type":"CardsDrawn","seat":2,"count":2,"cards":["cerveja","vinagrete"]},{"type":"CardsDrawn","seat":1,"count":2,"cards":["cerveja","farofa"]},{"type":"InvitationsShuffled","order":[0,1,2],"bottom":2},{"type":"MealStarted","inviter":2,"guest":0}]', '{"id":"30","deadline":1798269439205}', 1798183039205);
INSERT INTO public.commits VALUES ('shpw4fcu7srnr9ns', 44, 145, 1798183039325, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:32","by":"bot","prompt":"32","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798183039324}', '[{"type":"ChoiceMade","seat":2,"choice":{"type":"settle","water":false,"remedies":[]}}]', '{"id":"32","deadline":1798269439288}', 1798269439288);
INSERT INTO public.commits VALUES ('shpw4fcu7srnr9ns', 48, 157, 1798183039591, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"20d843eb-a5e0-4be1-b9fc-c8701069436d","by":"person","prompt":"35","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798183039591}', '[{"type":"ChoiceMade","seat":0,"choice":{"type":"settle","water":false,"remedies":[]}}]', '{"id":"35","deadline":1798269439525}', 1798269439525);
INSERT INTO public.commits VALUES ('shpw4fcu7srnr9ns', 49, 158, 1798183039607, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"d2938966-ec65-4e25-ab07-db8a2724a18c","by":"person","prompt":"35","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798183039607}', '[{"type":"ChoiceMade","seat":1,"choice":{"type":"settle","water":false,"remedies":[]}},{"type":"BillPaid","seat":0,"points":10,"bonus":1,"damage":{"heart":2,"liver":0,"stomach":1,"star":1},"diverted":0},{"type":"OrganLost","seat":0,"organ":"heart"},{"type":"OrganLost","seat":0,"organ":"stomach"},{"type":"BillPaid","seat":1,"points":10,"bonus":1,"damage":{"heart":0,"liver":0,"stomach":0,"star":7},"diverted":7},{"type":"OrganLost","seat":1,"organ":"star"},{"type":"SeatDied","seat":1,"of":"star","cards":["cerveja","farofa","figado-acebolado","salad"]},{"type":"TableCleared"},{"type":"LastRoundCalled"},{"type":"RedrawAsked","seats":[0]}]', '{"id":"36","deadline":1798269439607}', 1798269439607);
INSERT INTO public.commits VALUES ('shpw4fcu7srnr9ns', 50, 168, 1798183039664, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"19de088b-7afb-43fb-acff-c04385cde5d9","by":"person","prompt":"36","command":{"type":"redraw","cards":["salad"]},"arrivedAt":1798183039664}', '[{"type":"ChoiceMade","seat":0,"choice":{"type":"redraw","cards":["salad"]}},{"type":"CardsDiscarded","seat":0,"cards":["salad"]},{"type":"CardsDrawn","seat":0,"count":4,"cards":["batata-frita","cachaca","pastel","pastel"]},{"type":"InviterDrawn","seat":2},{"type":"MatchEnded","by":"last-round","winners":[0],"places":[1,3,2]}]', NULL, NULL);
INSERT INTO public.commits VALUES ('7a6yfdj5vk8q82sm', 18, 61, 1798183040892, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"03105112-4201-4f0c-8691-ac0fc648553c","by":"person","prompt":"12","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798183040892}', '[{"type":"ChoiceMade","seat":0,"choice":{"type":"settle","water":false,"remedies":[]}},{"type":"BillPaid","seat":2,"points":8,"bonus":0,"damage":{"heart":2,"liver":0,"stomach":2,"star":2},"diverted":0},{"type":"BillPaid","seat":0,"points":8,"bonus":0,"damage":{"heart":2,"liver":0,"stomach":2,"star":2},"diverted":0},{"type":"TableCleared"},{"type":"CardsDrawn","seat":2,"count":1,"cards":["calabresa"]},{"type":"CardsDrawn","seat":0,"count":3,"cards":["vinagrete","water","x-tudo"]},{"type":"MealStarted","inviter":0,"guest":1}]', '{"id":"13","deadline":1798269440892}', 1798269440892);
INSERT INTO public.commits VALUES ('7a6yfdj5vk8q82sm', 0, 1, 1798183040057, 'un66j9tjjvckju5p', '{"kind":"start"}', '[{"type":"MatchStarted","game":"happy-hour","rulesVersion":1,"cardSet":"2284a00d355041cca03e5b8290c39482e5b95ad978608753ff514e8debb060fe","seats":3,"clock":{"moveMs":86400000,"windowMs":60000,"sealed":false,"botMs":0},"ranked":false},{"type":"DeckShuffled","count":84,"cards":["cerveja","bacon","water","batata-frita","calabresa","cachaca","water","bacon","vinagrete","caipirinha","cachaca","cerveja","friend","water","cerveja","cerveja","caipirinha","brigadeiro","pizza","pimenta","vinagrete","refrigerante","pimenta","feijoada","figado-acebolado","feijoada","calabresa","water","vinagrete","x-tudo","batata-frita","x-tudo","cerveja","calabresa","brigadeiro","pudim","doce-de-ameixa","bacon","pizza","pudim","caipirinha","figado-acebolado","doce-de-ameixa","cachaca","calabresa","farofa","brigadeiro","ovo-colorido","batata-frita","friend","x-tudo","cerveja","picanha","friend","feijoada","figado-acebolado","ovo-colorido","torresmo","farofa","pastel","pimenta","water","caipirinha","pudim","torresmo","farofa","pimenta","bacon","pudim","picanha","pastel","batata-frita","doce-de-ameixa","ovo-colorido","picanha","refrigerante","pizza","brigadeiro","refrigerante","pastel","farofa","torresmo","friend","pastel"]},{"type":"HandDealt","seat":0,"count":5,"cards":["bacon","batata-frita","calabresa","cerveja","water"]},{"type":"SaladDealt","seat":0,"card":"salad"},{"type":"HandDealt","seat":1,"count":5,"cards":["bacon","cachaca","caipirinha","vinagrete","water"]},{"type":"SaladDealt","seat":1,"card":"salad"},{"type":"HandDealt","seat":2,"count":5,"cards":["cachaca","cerveja","cerveja","friend","water"]},{"type":"SaladDealt","seat":2,"card":"salad"},{"type":"InvitationsShuffled","order":[2,0,1],"bottom":1},{"type":"MealStarted","inviter":1,"guest":2}]', '{"id":"1","deadline":1798269440057}', 1798269440057);
INSERT INTO public.commits VALUES ('7a6yfdj5vk8q82sm', 1, 11, 1798183040241, 'un66j9tjjvckju5p', '{"kind":"match"}', '[{"type":"MatchPaused","seat":0}]', '{"id":"1","deadline":null}', NULL);
INSERT INTO public.commits VALUES ('7a6yfdj5vk8q82sm', 2, 12, 1798183040256, 'un66j9tjjvckju5p', '{"kind":"match"}', '[{"type":"MatchResumed","seat":0}]', '{"id":"1","deadline":1798269440256}', 1798269440256);
INSERT INTO public.commits VALUES ('7a6yfdj5vk8q82sm', 3, 13, 1798183040294, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"0e775bac-cabd-431d-9991-4a4e9ee2a323","by":"person","prompt":"1","command":{"type":"serve","cards":["bacon","cachaca","vinagrete"]},"arrivedAt":1798183040294}', '[{"type":"MealServed","seat":1,"cards":["bacon","cachaca","vinagrete"]},{"type":"AnswerAsked","seat":2}]', '{"id":"2","deadline":1798269440294}', 1798183040294);
INSERT INTO public.commits VALUES ('7a6yfdj5vk8q82sm', 4, 15, 1798183040305, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:2","by":"bot","prompt":"2","command":{"type":"answer","add":[],"salad":false,"water":true},"arrivedAt":1798183040304}', '[{"type":"InvitationAnswered","seat":2,"add":[]},{"type":"WaterPlayed","seat":2,"card":"water"},{"type":"BillPresented","seats":[1,2]}]', '{"id":"3","deadline":1798269440305}', 1798183040305);
INSERT INTO public.commits VALUES ('7a6yfdj5vk8q82sm', 5, 18, 1798183040342, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:3","by":"bot","prompt":"3","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798183040325}', '[{"type":"ChoiceMade","seat":2,"choice":{"type":"settle","water":false,"remedies":[]}}]', '{"id":"3","deadline":1798269440305}', 1798269440305);
INSERT INTO public.commits VALUES ('7a6yfdj5vk8q82sm', 6, 19, 1798183040408, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"adedf24d-0f96-4a3c-9ba0-270351ccb07a","by":"person","prompt":"3","command":{"type":"settle","water":true,"remedies":["buscazia","figonovon","vomitol"]},"arrivedAt":1798183040408}', '[{"type":"ChoiceMade","seat":1,"choice":{"type":"settle","water":true,"remedies":["buscazia","figonovon","vomitol"]}},{"type":"WaterPlayed","seat":1,"card":"water"},{"type":"RemediesTaken","seat":1,"remedies":["buscazia","figonovon","vomitol"]},{"type":"BillPaid","seat":1,"points":0,"bonus":0,"damage":{"heart":0,"liver":0,"stomach":3,"star":0},"diverted":0},{"type":"BillPaid","seat":2,"points":2,"bonus":0,"damage":{"heart":1,"liver":0,"stomach":0,"star":0},"diverted":0},{"type":"TableCleared"},{"type":"CardsDrawn","seat":1,"count":4,"cards":["brigadeiro","caipirinha","cerveja","pizza"]},{"type":"CardsDrawn","seat":2,"count":1,"cards":["pimenta"]},{"type":"MealStarted","inviter":2,"guest":0}]', '{"id":"4","deadline":1798269440408}', 1798183040408);
INSERT INTO public.commits VALUES ('7a6yfdj5vk8q82sm', 7, 28, 1798183040414, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:4","by":"bot","prompt":"4","command":{"type":"serve","cards":["pimenta"]},"arrivedAt":1798183040413}', '[{"type":"MealServed","seat":2,"cards":["pimenta"]},{"type":"AnswerAsked","seat":0}]', '{"id":"5","deadline":1798269440414}', 1798269440414);
INSERT INTO public.commits VALUES ('7a6yfdj5vk8q82sm', 9, 32, 1798183040484, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:6","by":"bot","prompt":"6","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798183040480}', '[{"type":"ChoiceMade","seat":2,"choice":{"type":"settle","water":false,"remedies":[]}}]', '{"id":"6","deadline":1798269440472}', 1798269440472);
INSERT INTO public.commits VALUES ('7a6yfdj5vk8q82sm', 10, 33, 1798183040567, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"5cfa7417-dc39-42ea-b393-cc58aa400f43","by":"person","prompt":"6","command":{"type":"settle","water":false,"remedies":["buscazia","figonovon"]},"arrivedAt":1798183040567}', '[{"type":"ChoiceMade","seat":0,"choice":{"type":"settle","water":false,"remedies":["buscazia","figonovon"]}},{"type":"BillPaid","seat":2,"points":5,"bonus":0,"damage":{"heart":2,"liver":0,"stomach":0,"star":1},"diverted":0},{"type":"RemediesTaken","seat":0,"remedies":["buscazia","figonovon"]},{"type":"BillPaid","seat":0,"points":5,"bonus":0,"damage":{"heart":0,"liver":0,"stomach":2,"star":1},"diverted":0},{"type":"TableCleared"},{"type":"CardsDrawn","seat":2,"count":1,"cards":["vinagrete"]},{"type":"CardsDrawn","seat":0,"count":2,"cards":["pimenta","refrigerante"]},{"type":"MealStarted","inviter":0,"guest":1}]', '{"id":"7","deadline":1798269440567}', 1798269440567);
INSERT INTO public.commits VALUES ('7a6yfdj5vk8q82sm', 15, 56, 1798183040761, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:10","by":"bot","prompt":"10","command":{"type":"serve","cards":["vinagrete"]},"arrivedAt":1798183040760}', '[{"type":"MealServed","seat":2,"cards":["vinagrete"]},{"type":"AnswerAsked","seat":0}]', '{"id":"11","deadline":1798269440761}', 1798269440761);
INSERT INTO public.commits VALUES ('7a6yfdj5vk8q82sm', 16, 58, 1798183040814, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"17cbdc2d-4581-4419-af38-6c27586c3271","by":"person","prompt":"11","command":{"type":"answer","add":["bacon","feijoada","pimenta"],"salad":false,"water":false},"arrivedAt":1798183040814}', '[{"type":"InvitationAnswered","seat":0,"add":["bacon","feijoada","pimenta"]},{"type":"BillPresented","seats":[0,2]}]', '{"id":"12","deadline":1798269440814}', 1798183040814);
INSERT INTO public.commits VALUES ('7a6yfdj5vk8q82sm', 42, 138, 1798183041964, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"b90e3a84-851e-4f46-8365-577935fb8d65","by":"person","prompt":"29","command":{"type":"answer","add":["brigadeiro","calabresa","farofa"],"salad":false,"water":false},"arrivedAt":1798183041964}', '[{"type":"InvitationAnswered","seat":0,"add":["brigadeiro","calabresa","farofa"]},{"type":"BillPresented","seats":[0,2]}]', '{"id":"30","deadline":1798269441964}', 1798183041964);
INSERT INTO public.commits VALUES ('7a6yfdj5vk8q82sm', 43, 140, 1798183041985, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:30","by":"bot","prompt":"30","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798183041984}', '[{"type":"ChoiceMade","seat":2,"choice":{"type":"settle","water":false,"remedies":[]}}]', '{"id":"30","deadline":1798269441964}', 1798269441964);
INSERT INTO public.commits VALUES ('7a6yfdj5vk8q82sm', 19, 68, 1798183040982, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"83219264-1560-4134-8d09-54524d81404a","by":"person","prompt":"13","command":{"type":"serve","cards":["vinagrete","x-tudo"]},"arrivedAt":1798183040982}', '[{"type":"MealServed","seat":0,"cards":["vinagrete","x-tudo"]},{"type":"AnswerAsked","seat":1}]', '{"id":"14","deadline":1798269440982}', 1798269440982);
INSERT INTO public.commits VALUES ('7a6yfdj5vk8q82sm', 20, 70, 1798183041010, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"eb545975-ae39-4d10-bcd8-18fc48cadb02","by":"person","prompt":"14","command":{"type":"answer","add":[],"salad":false,"water":false},"arrivedAt":1798183041010}', '[{"type":"InvitationAnswered","seat":1,"add":[]},{"type":"BillPresented","seats":[0,1]}]', '{"id":"15","deadline":1798269441010}', 1798269441010);
INSERT INTO public.commits VALUES ('7a6yfdj5vk8q82sm', 21, 72, 1798183041073, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"5a9d8016-c020-4637-a7a4-c86f7d058983","by":"person","prompt":"15","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798183041073}', '[{"type":"ChoiceMade","seat":0,"choice":{"type":"settle","water":false,"remedies":[]}}]', '{"id":"15","deadline":1798269441010}', 1798269441010);
INSERT INTO public.commits VALUES ('7a6yfdj5vk8q82sm', 22, 73, 1798183041106, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"e9e0b52b-37b8-430e-a9cf-b61339d6a1df","by":"person","prompt":"15","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798183041106}', '[{"type":"ChoiceMade","seat":1,"choice":{"type":"settle","water":false,"remedies":[]}},{"type":"BillPaid","seat":0,"points":5,"bonus":0,"damage":{"heart":2,"liver":1,"stomach":1,"star":0},"diverted":0},{"type":"BillPaid","seat":1,"points":5,"bonus":0,"damage":{"heart":2,"liver":1,"stomach":1,"star":0},"diverted":0},{"type":"TableCleared"},{"type":"CardsDrawn","seat":0,"count":2,"cards":["batata-frita","x-tudo"]},{"type":"MealStarted","inviter":1,"guest":2}]', '{"id":"16","deadline":1798269441106}', 1798269441106);
INSERT INTO public.commits VALUES ('7a6yfdj5vk8q82sm', 23, 79, 1798183041204, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"4b33d85d-66cb-42d1-8f03-6b922a534e35","by":"person","prompt":"16","command":{"type":"serve","cards":["feijoada"]},"arrivedAt":1798183041204}', '[{"type":"MealServed","seat":1,"cards":["feijoada"]},{"type":"AnswerAsked","seat":2}]', '{"id":"17","deadline":1798269441204}', 1798183041204);
INSERT INTO public.commits VALUES ('7a6yfdj5vk8q82sm', 24, 81, 1798183041222, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:17","by":"bot","prompt":"17","command":{"type":"answer","add":[],"salad":true,"water":false,"friend":0},"arrivedAt":1798183041216}', '[{"type":"InvitationAnswered","seat":2,"add":[]},{"type":"SaladPlayed","seat":2,"card":"salad"},{"type":"FriendBrought","seat":2,"card":"friend","friend":0},{"type":"AnswerAsked","seat":0}]', '{"id":"18","deadline":1798269441222}', 1798269441222);
INSERT INTO public.commits VALUES ('7a6yfdj5vk8q82sm', 25, 85, 1798183041259, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"e12da7a2-f8f2-45cf-a3c8-c0cab29650b2","by":"person","prompt":"18","command":{"type":"answer","add":[],"salad":false,"water":false},"arrivedAt":1798183041259}', '[{"type":"InvitationAnswered","seat":0,"add":[]},{"type":"BillPresented","seats":[0,1,2]}]', '{"id":"19","deadline":1798269441259}', 1798183041259);
INSERT INTO public.commits VALUES ('7a6yfdj5vk8q82sm', 26, 87, 1798183041269, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:19","by":"bot","prompt":"19","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798183041268}', '[{"type":"ChoiceMade","seat":2,"choice":{"type":"settle","water":false,"remedies":[]}}]', '{"id":"19","deadline":1798269441259}', 1798269441259);
INSERT INTO public.commits VALUES ('7a6yfdj5vk8q82sm', 27, 88, 1798183041280, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"65f2e996-2d5f-4a86-9485-c0848783525f","by":"person","prompt":"19","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798183041280}', '[{"type":"ChoiceMade","seat":1,"choice":{"type":"settle","water":false,"remedies":[]}}]', '{"id":"19","deadline":1798269441259}', 1798269441259);
INSERT INTO public.commits VALUES ('7a6yfdj5vk8q82sm', 28, 89, 1798183041344, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"870d9747-f4a0-4d01-9116-58b4f50bef90","by":"person","prompt":"19","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798183041344}', '[{"type":"ChoiceMade","seat":0,"choice":{"type":"settle","water":false,"remedies":[]}},{"type":"BillPaid","seat":1,"points":4,"bonus":0,"damage":{"heart":1,"liver":0,"stomach":2,"star":1},"diverted":0},{"type":"BillPaid","seat":2,"points":0,"bonus":0,"damage":{"heart":0,"liver":0,"stomach":0,"star":0},"diverted":0},{"type":"BillPaid","seat":0,"points":4,"bonus":0,"damage":{"heart":1,"liver":0,"stomach":2,"star":1},"diverted":0},{"type":"TableCleared"},{"type":"CardsDrawn","seat":1,"count":1,"cards":["cerveja"]},{"type":"CardsDrawn","seat":2,"count":2,"cards":["brigadeiro","calabresa"]},{"type":"InvitationsShuffled","order":[1,2,0],"bottom":0},{"type":"MealStarted","inviter":0,"guest":1}]', '{"id":"20","deadline":1798269441344}', 1798269441344);
INSERT INTO public.commits VALUES ('7a6yfdj5vk8q82sm', 29, 98, 1798183041409, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"27e61890-535c-426c-b24c-3a99a891cfb3","by":"person","prompt":"20","command":{"type":"serve","cards":["batata-frita","x-tudo"]},"arrivedAt":1798183041409}', '[{"type":"MealServed","seat":0,"cards":["batata-frita","x-tudo"]},{"type":"AnswerAsked","seat":1}]', '{"id":"21","deadline":1798269441409}', 1798269441409);
INSERT INTO public.commits VALUES ('7a6yfdj5vk8q82sm', 30, 100, 1798183041433, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"2f261739-fcb8-4d9e-8ff8-9c252e1eb327","by":"person","prompt":"21","command":{"type":"answer","add":[],"salad":false,"water":false},"arrivedAt":1798183041433}', '[{"type":"InvitationAnswered","seat":1,"add":[]},{"type":"BillPresented","seats":[0,1]}]', '{"id":"22","deadline":1798269441433}', 1798269441433);
INSERT INTO public.commits VALUES ('7a6yfdj5vk8q82sm', 31, 102, 1798183041490, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"29f01490-5f74-4bbe-8975-a1b0020e0143","by":"person","prompt":"22","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798183041490}', '[{"type":"ChoiceMade","seat":0,"choice":{"type":"settle","water":false,"remedies":[]}}]', '{"id":"22","deadline":1798269441433}', 1798269441433);
INSERT INTO public.commits VALUES ('7a6yfdj5vk8q82sm', 32, 103, 1798183041515, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"0613b24f-abdb-436e-811f-5b765bbbe8be","by":"person","prompt":"22","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798183041515}', '[{"type":"ChoiceMade","seat":1,"choice":{"type":"settle","water":false,"remedies":[]}},{"type":"BillPaid","seat":0,"points":5,"bonus":0,"damage":{"heart":3,"liver":1,"stomach":1,"star":0},"diverted":0},{"type":"BillPaid","seat":1,"points":5,"bonus":0,"damage":{"heart":3,"liver":1,"stomach":1,"star":0},"diverted":0},{"type":"TableCleared"},{"type":"CardsDrawn","seat":0,"count":2,"cards":["doce-de-ameixa","pudim"]},{"type":"MealStarted","inviter":1,"guest":2}]', '{"id":"23","deadline":1798269441515}', 1798269441515);
INSERT INTO public.commits VALUES ('7a6yfdj5vk8q82sm', 33, 109, 1798183041605, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"94f3de4f-1152-4f29-ba0d-839d4e4ae799","by":"person","prompt":"23","command":{"type":"serve","cards":["caipirinha","pizza"]},"arrivedAt":1798183041605}', '[{"type":"MealServed","seat":1,"cards":["caipirinha","pizza"]},{"type":"EveryoneJoined","card":"pizza","seats":[0]},{"type":"AnswerAsked","seat":2}]', '{"id":"24","deadline":1798269441605}', 1798183041605);
INSERT INTO public.commits VALUES ('7a6yfdj5vk8q82sm', 34, 112, 1798183041610, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:24","by":"bot","prompt":"24","command":{"type":"answer","add":["brigadeiro"],"salad":false,"water":false},"arrivedAt":1798183041610}', '[{"type":"InvitationAnswered","seat":2,"add":["brigadeiro"]},{"type":"AnswerAsked","seat":0}]', '{"id":"25","deadline":1798269441610}', 1798269441610);
INSERT INTO public.commits VALUES ('7a6yfdj5vk8q82sm', 35, 114, 1798183041676, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"8fbf6d4a-7d96-415d-ae19-64057daa7b7c","by":"person","prompt":"25","command":{"type":"answer","add":[],"salad":true,"water":false},"arrivedAt":1798183041676}', '[{"type":"InvitationAnswered","seat":0,"add":[]},{"type":"SaladPlayed","seat":0,"card":"salad"},{"type":"BillPresented","seats":[0,1,2]}]', '{"id":"26","deadline":1798269441676}', 1798183041676);
INSERT INTO public.commits VALUES ('7a6yfdj5vk8q82sm', 36, 117, 1798183041688, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:26","by":"bot","prompt":"26","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798183041680}', '[{"type":"ChoiceMade","seat":2,"choice":{"type":"settle","water":false,"remedies":[]}}]', '{"id":"26","deadline":1798269441676}', 1798269441676);
INSERT INTO public.commits VALUES ('7a6yfdj5vk8q82sm', 37, 118, 1798183041709, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"9d824118-210f-4683-b5d0-f773a75ccd88","by":"person","prompt":"26","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798183041709}', '[{"type":"ChoiceMade","seat":1,"choice":{"type":"settle","water":false,"remedies":[]}}]', '{"id":"26","deadline":1798269441676}', 1798269441676);
INSERT INTO public.commits VALUES ('7a6yfdj5vk8q82sm', 38, 119, 1798183041774, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"c9518820-89e9-428e-b70f-c80c59d675fb","by":"person","prompt":"26","command":{"type":"settle","water":true,"remedies":[]},"arrivedAt":1798183041774}', '[{"type":"ChoiceMade","seat":0,"choice":{"type":"settle","water":true,"remedies":[]}},{"type":"BillPaid","seat":1,"points":6,"bonus":0,"damage":{"heart":1,"liver":2,"stomach":2,"star":0},"diverted":0},{"type":"OrganLost","seat":1,"organ":"stomach"},{"type":"BillPaid","seat":2,"points":6,"bonus":0,"damage":{"heart":1,"liver":2,"stomach":2,"star":0},"diverted":0},{"type":"WaterPlayed","seat":0,"card":"water"},{"type":"BillPaid","seat":0,"points":2,"bonus":0,"damage":{"heart":1,"liver":0,"stomach":1,"star":0},"diverted":0},{"type":"OrganLost","seat":0,"organ":"stomach"},{"type":"TableCleared"},{"type":"RedrawAsked","seats":[0,1]}]', '{"id":"27","deadline":1798269441774}', 1798269441774);
INSERT INTO public.commits VALUES ('7a6yfdj5vk8q82sm', 39, 128, 1798183041816, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"4989d94d-3a8d-48ff-8d80-0f5363defab8","by":"person","prompt":"27","command":{"type":"redraw","cards":["cerveja","cerveja","salad"]},"arrivedAt":1798183041816}', '[{"type":"ChoiceMade","seat":1,"choice":{"type":"redraw","cards":["cerveja","cerveja","salad"]}}]', '{"id":"27","deadline":1798269441774}', 1798269441774);
INSERT INTO public.commits VALUES ('7a6yfdj5vk8q82sm', 40, 129, 1798183041885, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"be5786f8-088b-4eaf-8b49-d742311cb03e","by":"person","prompt":"27","command":{"type":"redraw","cards":["figado-acebolado","pudim"]},"arrivedAt":1798183041885}', '[{"type":"ChoiceMade","seat":0,"choice":{"type":"redraw","cards":["figado-acebolado","pudim"]}},{"type":"CardsDiscarded","seat":0,"cards":["figado-acebolado","pudim"]},{"type":"CardsDiscarded","seat":1,"cards":["cerveja","cerveja","salad"]},{"type":"CardsDrawn","seat":1,"count":5,"cards":["bacon","caipirinha","figado-acebolado","pizza","pudim"]},{"type":"CardsDrawn","seat":2,"count":1,"cards":["doce-de-ameixa"]},{"type":"CardsDrawn","seat":0,"count":4,"cards":["brigadeiro","cachaca","calabresa","farofa"]},{"type":"MealStarted","inviter":2,"guest":0}]', '{"id":"28","deadline":1798269441885}', 1798183041885);
INSERT INTO public.commits VALUES ('7a6yfdj5vk8q82sm', 41, 136, 1798183041901, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:28","by":"bot","prompt":"28","command":{"type":"serve","cards":["cachaca"]},"arrivedAt":1798183041893}', '[{"type":"MealServed","seat":2,"cards":["cachaca"]},{"type":"AnswerAsked","seat":0}]', '{"id":"29","deadline":1798269441901}', 1798269441901);
INSERT INTO public.commits VALUES ('7a6yfdj5vk8q82sm', 44, 141, 1798183042066, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"da40dd00-4f8b-412c-9ce8-06b2b0147d09","by":"person","prompt":"30","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798183042066}', '[{"type":"ChoiceMade","seat":0,"choice":{"type":"settle","water":false,"remedies":[]}},{"type":"BillPaid","seat":2,"points":9,"bonus":1,"damage":{"heart":1,"liver":3,"stomach":2,"star":0},"diverted":0},{"type":"BillPaid","seat":0,"points":9,"bonus":1,"damage":{"heart":1,"liver":3,"stomach":0,"star":2},"diverted":2},{"type":"OrganLost","seat":0,"organ":"heart"},{"type":"TableCleared"},{"type":"RedrawAsked","seats":[0]}]', '{"id":"31","deadline":1798269442066}', 1798269442066);
INSERT INTO public.commits VALUES ('7a6yfdj5vk8q82sm', 45, 147, 1798183042140, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"05461f80-7a04-4d4a-882a-8ac97efa560a","by":"person","prompt":"31","command":{"type":"redraw","cards":["cachaca"]},"arrivedAt":1798183042140}', '[{"type":"ChoiceMade","seat":0,"choice":{"type":"redraw","cards":["cachaca"]}},{"type":"CardsDiscarded","seat":0,"cards":["cachaca"]},{"type":"CardsDrawn","seat":2,"count":1,"cards":["ovo-colorido"]},{"type":"CardsDrawn","seat":0,"count":4,"cards":["batata-frita","cerveja","friend","x-tudo"]},{"type":"InvitationsShuffled","order":[1,0,2],"bottom":2},{"type":"MealStarted","inviter":2,"guest":1}]', '{"id":"32","deadline":1798269442140}', 1798183042140);
INSERT INTO public.commits VALUES ('7a6yfdj5vk8q82sm', 55, 179, 1798183042631, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:39","by":"bot","prompt":"39","command":{"type":"answer","add":["cerveja"],"salad":false,"water":false},"arrivedAt":1798183042630}', '[{"type":"InvitationAnswered","seat":2,"add":["cerveja"]},{"type":"BillPresented","seats":[0,2]}]', '{"id":"40","deadline":1798269442631}', 1798183042631);
INSERT INTO public.commits VALUES ('7a6yfdj5vk8q82sm', 58, 191, 1798183042741, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:41","by":"bot","prompt":"41","command":{"type":"redraw","cards":["cerveja","feijoada","friend","picanha"]},"arrivedAt":1798183042740}', '[{"type":"ChoiceMade","seat":2,"choice":{"type":"redraw","cards":["cerveja","feijoada","friend","picanha"]}},{"type":"CardsDiscarded","seat":2,"cards":["cerveja","feijoada","friend","picanha"]},{"type":"CardsDrawn","seat":2,"count":5,"cards":["caipirinha","pastel","pimenta","pudim","water"]},{"type":"MatchEnded","by":"last-round","winners":[2],"places":[3,2,1]}]', NULL, NULL);
INSERT INTO public.commits VALUES ('7a6yfdj5vk8q82sm', 46, 153, 1798183042151, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:32","by":"bot","prompt":"32","command":{"type":"serve","cards":["calabresa","doce-de-ameixa","ovo-colorido"]},"arrivedAt":1798183042148}', '[{"type":"MealServed","seat":2,"cards":["calabresa","doce-de-ameixa","ovo-colorido"]},{"type":"AnswerAsked","seat":1}]', '{"id":"33","deadline":1798269442151}', 1798269442151);
INSERT INTO public.commits VALUES ('7a6yfdj5vk8q82sm', 47, 155, 1798183042206, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"48eb169b-9771-475d-b657-f00fc17a0ea2","by":"person","prompt":"33","command":{"type":"answer","add":["caipirinha"],"salad":false,"water":false},"arrivedAt":1798183042206}', '[{"type":"InvitationAnswered","seat":1,"add":["caipirinha"]},{"type":"BillPresented","seats":[1,2]}]', '{"id":"34","deadline":1798269442206}', 1798183042206);
INSERT INTO public.commits VALUES ('7a6yfdj5vk8q82sm', 48, 157, 1798183042213, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:34","by":"bot","prompt":"34","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798183042212}', '[{"type":"ChoiceMade","seat":2,"choice":{"type":"settle","water":false,"remedies":[]}}]', '{"id":"34","deadline":1798269442206}', 1798269442206);
INSERT INTO public.commits VALUES ('7a6yfdj5vk8q82sm', 49, 158, 1798183042317, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"5d69639f-0093-4cbe-b833-b5118fc81fe5","by":"person","prompt":"34","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798183042317}', '[{"type":"ChoiceMade","seat":1,"choice":{"type":"settle","water":false,"remedies":[]}},{"type":"BillPaid","seat":2,"points":8,"bonus":1,"damage":{"heart":1,"liver":2,"stomach":1,"star":1},"diverted":0},{"type":"BillPaid","seat":1,"points":8,"bonus":1,"damage":{"heart":1,"liver":2,"stomach":0,"star":2},"diverted":1},{"type":"TableCleared"},{"type":"CardsDrawn","seat":2,"count":3,"cards":["feijoada","friend","picanha"]},{"type":"CardsDrawn","seat":1,"count":1,"cards":["figado-acebolado"]},{"type":"MealStarted","inviter":1,"guest":0}]', '{"id":"35","deadline":1798269442317}', 1798269442317);
INSERT INTO public.commits VALUES ('7a6yfdj5vk8q82sm', 50, 165, 1798183042402, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"9610221d-5be0-4a63-b28b-9a409995efd2","by":"person","prompt":"35","command":{"type":"serve","cards":["figado-acebolado","pudim"]},"arrivedAt":1798183042402}', '[{"type":"MealServed","seat":1,"cards":["figado-acebolado","pudim"]},{"type":"AnswerAsked","seat":0}]', '{"id":"36","deadline":1798269442402}', 1798269442402);
INSERT INTO public.commits VALUES ('7a6yfdj5vk8q82sm', 51, 167, 1798183042457, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"914f2980-ac57-4d43-99a2-a4e2111f3dac","by":"person","prompt":"36","command":{"type":"answer","add":["refrigerante"],"salad":false,"water":false},"arrivedAt":1798183042457}', '[{"type":"InvitationAnswered","seat":0,"add":["refrigerante"]},{"type":"BillPresented","seats":[0,1]}]', '{"id":"37","deadline":1798269442457}', 1798269442457);
INSERT INTO public.commits VALUES ('7a6yfdj5vk8q82sm', 52, 169, 1798183042489, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"b3b81f49-811e-4fc2-9d78-668c5f6eec35","by":"person","prompt":"37","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798183042489}', '[{"type":"ChoiceMade","seat":1,"choice":{"type":"settle","water":false,"remedies":[]}}]', '{"id":"37","deadline":1798269442457}', 1798269442457);
INSERT INTO public.commits VALUES ('7a6yfdj5vk8q82sm', 53, 170, 1798183042545, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"4da31a6f-3108-4adc-b7ad-88ff87ab4a78","by":"person","prompt":"37","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798183042545}', '[{"type":"ChoiceMade","seat":0,"choice":{"type":"settle","water":false,"remedies":[]}},{"type":"BillPaid","seat":1,"points":5,"bonus":0,"damage":{"heart":0,"liver":2,"stomach":0,"star":2},"diverted":1},{"type":"BillPaid","seat":0,"points":5,"bonus":0,"damage":{"heart":0,"liver":2,"stomach":0,"star":2},"diverted":1},{"type":"TableCleared"},{"type":"CardsDrawn","seat":1,"count":2,"cards":["ovo-colorido","torresmo"]},{"type":"CardsDrawn","seat":0,"count":1,"cards":["farofa"]},{"type":"MealStarted","inviter":0,"guest":2}]', '{"id":"38","deadline":1798269442545}', 1798269442545);
INSERT INTO public.commits VALUES ('7a6yfdj5vk8q82sm', 54, 177, 1798183042618, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"2bdc38d2-e755-4b29-ade7-1477a3a60bfa","by":"person","prompt":"38","command":{"type":"serve","cards":["doce-de-ameixa","x-tudo"]},"arrivedAt":1798183042618}', '[{"type":"MealServed","seat":0,"cards":["doce-de-ameixa","x-tudo"]},{"type":"AnswerAsked","seat":2}]', '{"id":"39","deadline":1798269442618}', 1798183042618);
INSERT INTO public.commits VALUES ('7a6yfdj5vk8q82sm', 56, 181, 1798183042650, 'un66j9tjjvckju5p', '{"kind":"command","seat":2,"id":"bot:40","by":"bot","prompt":"40","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798183042649}', '[{"type":"ChoiceMade","seat":2,"choice":{"type":"settle","water":false,"remedies":[]}}]', '{"id":"40","deadline":1798269442631}', 1798269442631);
INSERT INTO public.commits VALUES ('7a6yfdj5vk8q82sm', 57, 182, 1798183042728, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"da5f7605-7ad8-4b8c-a37d-cf57787f2952","by":"person","prompt":"40","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798183042728}', '[{"type":"ChoiceMade","seat":0,"choice":{"type":"settle","water":false,"remedies":[]}},{"type":"BillPaid","seat":0,"points":7,"bonus":0,"damage":{"heart":0,"liver":2,"stomach":0,"star":2},"diverted":3},{"type":"OrganLost","seat":0,"organ":"star"},{"type":"SeatDied","seat":0,"of":"star","cards":["batata-frita","cerveja","farofa","friend"]},{"type":"BillPaid","seat":2,"points":7,"bonus":0,"damage":{"heart":2,"liver":2,"stomach":1,"star":1},"diverted":0},{"type":"OrganLost","seat":2,"organ":"heart"},{"type":"TableCleared"},{"type":"LastRoundCalled"},{"type":"RedrawAsked","seats":[2]}]', '{"id":"41","deadline":1798269442728}', 1798183042728);
INSERT INTO public.commits VALUES ('spka4qzgqnvwg2pv', 0, 1, 1798183042909, 'un66j9tjjvckju5p', '{"kind":"start"}', '[{"type":"MatchStarted","game":"popcorn","rulesVersion":1,"cardSet":"3f3ee4f665038c6cbbe0d9e55ce03a3dca9a2a1a1efe5ab8089b08b99b0da101","seats":2,"clock":{"moveMs":86400000,"windowMs":60000,"sealed":false,"botMs":0},"ranked":false},{"type":"DeckShuffled","count":80,"cards":["golden-kernel","yes-in-this-one","drizzle","sprinkles","oh-come-on","butter","sticky-fingers","chilli","ushers-broom","burnt-popcorn","not-in-this-cinema","dig-the-popper","burnt-popcorn","burnt-popcorn","caramel","sticky-fingers","burnt-popcorn","caramel","ushers-broom","butter-extinguisher","mega-portion","salted","seat-kick","butter","ushers-broom","cheese","not-in-this-cinema","butter-extinguisher","chocolate","burnt-popcorn","chilli","oh-come-on","yes-in-this-one","chocolate","yes-in-this-one","hands-off","cheese","hands-off","mega-portion","cheese","butter-smear","truffle","hands-off","mega-portion","drizzle","caramel","butter-smear","dig-the-popper","cheese","caramel","chilli","sprinkles","backstage-pass","sticky-fingers","oh-come-on","chilli","hands-off","butter","seat-kick","cheese","not-in-this-cinema","butter","truffle","butter-smear","butter-extinguisher","chocolate","not-in-this-cinema","seat-kick","salted","butter","truffle","salted","caramel","salted","dig-the-popper","chocolate","hands-off","seat-kick","salted","not-in-this-cinema"]},{"type":"HandDealt","seat":0,"count":5,"cards":["drizzle","golden-kernel","oh-come-on","sprinkles","yes-in-this-one"]},{"type":"HandDealt","seat":1,"count":5,"cards":["burnt-popcorn","butter","chilli","sticky-fingers","ushers-broom"]},{"type":"TurnStarted","seat":0}]', '{"id":"1","deadline":1798269442909}', 1798269442909);
INSERT INTO public.commits VALUES ('spka4qzgqnvwg2pv', 1, 6, 1798183042982, 'un66j9tjjvckju5p', '{"kind":"command","seat":0,"id":"4316da9d-d192-46b2-98ce-6b84bf1e60a6","by":"person","prompt":"1","command":{"type":"play","card":"golden-kernel"},"arrivedAt":1798183042982}', '[{"type":"CardPlayed","card":"golden-kernel","seat":0},{"type":"WindowOpened","seats":[1]}]', '{"id":"2","deadline":1798183102982}', 1798183103232);
INSERT INTO public.commits VALUES ('spka4qzgqnvwg2pv', 2, 8, 1798183043024, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"7ad1eb3f-65ad-45ff-9fcd-f2448c8ef144","by":"person","prompt":"2","command":{"type":"pass"},"arrivedAt":1798183043024}', '[{"type":"SeatPassed","seat":1},{"type":"BucketFilled","seat":0,"card":"golden-kernel"},{"type":"CardDrawn","seat":0,"card":"not-in-this-cinema","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"3","deadline":1798269443024}', 1798269443024);
INSERT INTO public.commits VALUES ('spka4qzgqnvwg2pv', 3, 13, 1798183043071, 'un66j9tjjvckju5p', '{"kind":"command","seat":1,"id":"2b23998b-49d8-4688-9b90-b0c4ff528e70","by":"person","prompt":"3","command":{"type":"play","card":"chilli"},"arrivedAt":1798183043071}', '[{"type":"CardPlayed","card":"chilli","seat":1},{"type":"WindowOpened","seats":[0]}]', '{"id":"4","deadline":1798183103071}', 1798183103321);


--
-- Data for Name: disputes; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.disputes VALUES ('5ja8ngudrkww2wsq', 'fqfure9r5gfsbzw8', 33, 235, 2, '46sf9pye4cuqz5n3', 'What about the last turn?', 1798183016273, 'no-attempt', -1798183016273, NULL, NULL, NULL);
INSERT INTO public.disputes VALUES ('ebv7bsfudnmbm9fp', 'fqfure9r5gfsbzw8', 1, 1, 0, 'zd4p6cmrktyuw8vd', 'I was first', 1798183016226, 'no-attempt', -1798183016226, NULL, NULL, '3sz3zc84n8rtqygk');


--
-- Data for Name: match_seats; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.match_seats VALUES ('fqfure9r5gfsbzw8', 0, 'zd4p6cmrktyuw8vd', NULL, 'popcorn', true, 1798183010819, 2, false, NULL, NULL, 1, NULL, NULL);
INSERT INTO public.match_seats VALUES ('fqfure9r5gfsbzw8', 1, 'k3ekksf3w6m6hvkp', NULL, 'popcorn', true, 1798183010819, 2, false, NULL, NULL, 1, NULL, NULL);
INSERT INTO public.match_seats VALUES ('fqfure9r5gfsbzw8', 2, '46sf9pye4cuqz5n3', NULL, 'popcorn', true, 1798183010819, 2, false, NULL, NULL, 1, NULL, NULL);
INSERT INTO public.match_seats VALUES ('fqfure9r5gfsbzw8', 3, 'ban5zcqje94mu8mq', NULL, 'popcorn', true, 1798183010819, 1, true, NULL, NULL, 1, NULL, NULL);
INSERT INTO public.match_seats VALUES ('eauv575rhej8hp88', 0, 'zd4p6cmrktyuw8vd', NULL, 'popcorn', true, 1798183017497, 2, false, NULL, NULL, 2, 1500, 1447);
INSERT INTO public.match_seats VALUES ('eauv575rhej8hp88', 1, 'ban5zcqje94mu8mq', NULL, 'popcorn', true, 1798183017497, 2, false, NULL, NULL, 2, 1500, 1447);
INSERT INTO public.match_seats VALUES ('eauv575rhej8hp88', 2, '46sf9pye4cuqz5n3', NULL, 'popcorn', true, 1798183017497, 2, false, NULL, NULL, 2, 1500, 1447);
INSERT INTO public.match_seats VALUES ('eauv575rhej8hp88', 3, 'k3ekksf3w6m6hvkp', NULL, 'popcorn', true, 1798183017497, 1, true, NULL, NULL, 2, 1500, 1658);
INSERT INTO public.match_seats VALUES ('3km4zpj3xuqkb2cc', 0, 'zd4p6cmrktyuw8vd', NULL, 'popcorn', true, 1798183028312, 2, false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.match_seats VALUES ('3km4zpj3xuqkb2cc', 1, 'tz3d9vmcfpcx5k2t', NULL, 'popcorn', true, 1798183028312, 2, false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.match_seats VALUES ('3km4zpj3xuqkb2cc', 2, NULL, 'normal', 'popcorn', true, 1798183028312, 1, true, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.match_seats VALUES ('9qsc5me9r6a6fnrb', 0, 'zd4p6cmrktyuw8vd', NULL, 'popcorn', false, 1798183032738, 2, false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.match_seats VALUES ('9qsc5me9r6a6fnrb', 1, 'tz3d9vmcfpcx5k2t', NULL, 'popcorn', false, 1798183032738, 2, false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.match_seats VALUES ('9qsc5me9r6a6fnrb', 2, NULL, 'normal', 'popcorn', false, 1798183032738, 1, true, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.match_seats VALUES ('shpw4fcu7srnr9ns', 0, 'zd4p6cmrktyuw8vd', NULL, 'happy-hour', true, 1798183037325, 1, true, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.match_seats VALUES ('shpw4fcu7srnr9ns', 1, 'tz3d9vmcfpcx5k2t', NULL, 'happy-hour', true, 1798183037325, 3, false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.match_seats VALUES ('shpw4fcu7srnr9ns', 2, NULL, 'normal', 'happy-hour', true, 1798183037325, 2, false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.match_seats VALUES ('7a6yfdj5vk8q82sm', 0, 'zd4p6cmrktyuw8vd', NULL, 'happy-hour', false, 1798183040057, 3, false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.match_seats VALUES ('7a6yfdj5vk8q82sm', 1, 'tz3d9vmcfpcx5k2t', NULL, 'happy-hour', false, 1798183040057, 2, false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.match_seats VALUES ('7a6yfdj5vk8q82sm', 2, NULL, 'normal', 'happy-hour', false, 1798183040057, 1, true, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.match_seats VALUES ('spka4qzgqnvwg2pv', 0, 'zd4p6cmrktyuw8vd', NULL, 'popcorn', false, 1798183042909, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.match_seats VALUES ('spka4qzgqnvwg2pv', 1, 'tz3d9vmcfpcx5k2t', NULL, 'popcorn', false, 1798183042909, NULL, NULL, NULL, NULL, NULL, NULL, NULL);


--
-- Data for Name: matches; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.matches VALUES ('fqfure9r5gfsbzw8', 'bgvkda565ss2gv7q', 'popcorn', 1, '3f3ee4f665038c6cbbe0d9e55ce03a3dca9a2a1a1efe5ab8089b08b99b0da101', 'b3b5d0fc4d5d9ef1b8ed453692cb4ef74d0f005e3cda6418ce387e56f76b6809', '6b634d25187839169941447f6a196e55fea9e84cb3882a9b48e5b018e262e50b', '["nonce-0","nonce-1","nonce-2","nonce-3"]', '{"moveMs":30000,"windowMs":50,"sealed":true,"botMs":25}', true, 'public', 1798183010819, 1798183015832, 'void', 1, NULL, '{"id":"fqfure9r5gfsbzw8","game":"popcorn","tableId":"bgvkda565ss2gv7q","ranked":true,"endedAt":1798183015832,"outcome":{"kind":"result","winners":[3],"places":[2,2,2,1]},"hadWinner":true,"seats":[{"userId":"zd4p6cmrktyuw8vd","departure":null,"departedAt":null,"statistics":{"vetoes":3,"counters":0,"fusions":1,"stopped":2}},{"userId":"k3ekksf3w6m6hvkp","departure":null,"departedAt":null,"statistics":{"vetoes":0,"counters":3,"fusions":0,"stopped":1}},{"userId":"46sf9pye4cuqz5n3","departure":null,"departedAt":null,"statistics":{"vetoes":2,"counters":0,"fusions":0,"stopped":2}},{"userId":"ban5zcqje94mu8mq","departure":null,"departedAt":null,"statistics":{"vetoes":4,"counters":1,"fusions":1,"stopped":0}}]}', true);
INSERT INTO public.matches VALUES ('eauv575rhej8hp88', 'j697jnydqrc6n7jd', 'popcorn', 1, '3f3ee4f665038c6cbbe0d9e55ce03a3dca9a2a1a1efe5ab8089b08b99b0da101', '8f6f09935d9dababadc29d3da0e2ba03d746fbd41cbd67272c6fc53537b27d83', '9044e41731cbc2122e5d3775444e821de6283f3bcf64714edee41d69843eb0ff', '["nonce-0","nonce-1","nonce-2","nonce-3"]', '{"moveMs":30000,"windowMs":50,"sealed":true,"botMs":25}', true, 'public', 1798183017497, 1798183028143, 'yes', 2, NULL, '{"id":"eauv575rhej8hp88","game":"popcorn","tableId":"j697jnydqrc6n7jd","ranked":true,"endedAt":1798183028143,"outcome":{"kind":"result","winners":[3],"places":[2,2,2,1]},"hadWinner":true,"seats":[{"userId":"zd4p6cmrktyuw8vd","departure":null,"departedAt":null,"statistics":{"vetoes":3,"counters":0,"fusions":1,"stopped":3}},{"userId":"ban5zcqje94mu8mq","departure":null,"departedAt":null,"statistics":{"vetoes":2,"counters":1,"fusions":2,"stopped":2}},{"userId":"46sf9pye4cuqz5n3","departure":null,"departedAt":null,"statistics":{"vetoes":1,"counters":1,"fusions":1,"stopped":1}},{"userId":"k3ekksf3w6m6hvkp","departure":null,"departedAt":null,"statistics":{"vetoes":4,"counters":0,"fusions":1,"stopped":1}}]}', false);
INSERT INTO public.matches VALUES ('3km4zpj3xuqkb2cc', 'tx93kc483ju4u5sw', 'popcorn', 1, '3f3ee4f665038c6cbbe0d9e55ce03a3dca9a2a1a1efe5ab8089b08b99b0da101', '015e82830212bcc8c933cb716069abbafc1c13f429d9f16a68f75175360657ba', '0e836b7aaf2c2d86a83fe1eb105e6a292b0e1aad66f14d90139e43cd786002dd', '[null,"nonce-0",null]', '{"moveMs":86400000,"windowMs":60000,"sealed":false,"botMs":0}', false, 'public', 1798183028312, 1798183032458, 'friendly', NULL, NULL, NULL, false);
INSERT INTO public.matches VALUES ('9qsc5me9r6a6fnrb', '8rmwk4xzhtdn4ra9', 'popcorn', 1, '3f3ee4f665038c6cbbe0d9e55ce03a3dca9a2a1a1efe5ab8089b08b99b0da101', 'beabf9cd42f1585f6bef69a3be9860fc55e48bc9222cc36443969e153cde15a0', '1259854aed35bf277d5b604f335bfb6c7823feffbc524a207e3ab43d13c79077', '[null,"nonce-0",null]', '{"moveMs":86400000,"windowMs":60000,"sealed":false,"botMs":0}', false, 'private', 1798183032738, 1798183037216, 'friendly', NULL, NULL, NULL, false);
INSERT INTO public.matches VALUES ('shpw4fcu7srnr9ns', 'd63e8ctqm8c78rvk', 'happy-hour', 1, '2284a00d355041cca03e5b8290c39482e5b95ad978608753ff514e8debb060fe', '640bad551a8e50af36d6db3cbdd77d6582492abb8b0afa79166bd0cbc13c506f', 'dca881abedd7bad01c16e7cbc211c2d854f1850d8cd8da480711c2181055ccf3', '[null,"nonce-0",null]', '{"moveMs":86400000,"windowMs":60000,"sealed":false,"botMs":0}', false, 'public', 1798183037325, 1798183039664, 'friendly', NULL, NULL, NULL, false);
INSERT INTO public.matches VALUES ('7a6yfdj5vk8q82sm', 'eyyursq5vgarxnz8', 'happy-hour', 1, '2284a00d355041cca03e5b8290c39482e5b95ad978608753ff514e8debb060fe', '76a54e5d33416c5a0af117f807606908c25ae594aff827b811d4aa379d0efd7c', 'dc8c3f483fe120b7472b5a38e2633cb575258beac48068511138da47abda218c', '[null,"nonce-0",null]', '{"moveMs":86400000,"windowMs":60000,"sealed":false,"botMs":0}', false, 'private', 1798183040057, 1798183042741, 'friendly', NULL, NULL, NULL, false);
INSERT INTO public.matches VALUES ('spka4qzgqnvwg2pv', 'jnp4x5rewsryymmg', 'popcorn', 1, '3f3ee4f665038c6cbbe0d9e55ce03a3dca9a2a1a1efe5ab8089b08b99b0da101', 'ac54dc433ed9fe595412f49f3c431cc5102990d3e7ee8eddb6cc71a533d1b6b5', 'd0cb00be238ef70744799db489da16fe629109819955b52c4e26cad781d1fbb4', '[null,"nonce-0"]', '{"moveMs":86400000,"windowMs":60000,"sealed":false,"botMs":0}', false, 'unlisted', 1798183042909, NULL, NULL, NULL, NULL, NULL, false);


--
-- Data for Name: measures; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.measures VALUES ('h2neb4kumw2mu83n', 'ban', 'c296s4zvyw43dngh', 1798183009977, 'For a day', 'txg46zpr4q23vvt7', NULL, NULL, 1798269409972, NULL, NULL, NULL);
INSERT INTO public.measures VALUES ('3sz3zc84n8rtqygk', 'upheld', 'c296s4zvyw43dngh', 1798183016518, 'So you were', NULL, 'fqfure9r5gfsbzw8', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.measures VALUES ('txvtwmrvpcrutzad', 'void', 'c296s4zvyw43dngh', 1798183016548, 'So you were', NULL, 'fqfure9r5gfsbzw8', NULL, NULL, NULL, NULL, NULL);


--
-- Data for Name: messages; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.messages OVERRIDING SYSTEM VALUE VALUES (1, 'tx93kc483ju4u5sw', 'zd4p6cmrktyuw8vd', 1798183028393, 'Powodzenia, até já 🍿', NULL, NULL, NULL);
INSERT INTO public.messages OVERRIDING SYSTEM VALUE VALUES (2, 'tx93kc483ju4u5sw', 'tz3d9vmcfpcx5k2t', 1798183028417, NULL, 'wow', NULL, NULL);
INSERT INTO public.messages OVERRIDING SYSTEM VALUE VALUES (3, 'tx93kc483ju4u5sw', '46sf9pye4cuqz5n3', 1798183028473, 'What a hand', NULL, '3km4zpj3xuqkb2cc', NULL);
INSERT INTO public.messages OVERRIDING SYSTEM VALUE VALUES (4, '8rmwk4xzhtdn4ra9', 'zd4p6cmrktyuw8vd', 1798183032783, 'Powodzenia, até já 🍿', NULL, NULL, NULL);
INSERT INTO public.messages OVERRIDING SYSTEM VALUE VALUES (5, '8rmwk4xzhtdn4ra9', 'tz3d9vmcfpcx5k2t', 1798183032797, NULL, 'wow', NULL, NULL);
INSERT INTO public.messages OVERRIDING SYSTEM VALUE VALUES (6, '8rmwk4xzhtdn4ra9', '46sf9pye4cuqz5n3', 1798183032844, 'What a hand', NULL, '9qsc5me9r6a6fnrb', NULL);
INSERT INTO public.messages OVERRIDING SYSTEM VALUE VALUES (7, 'd63e8ctqm8c78rvk', 'zd4p6cmrktyuw8vd', 1798183037396, 'Powodzenia, até já 🍿', NULL, NULL, NULL);
INSERT INTO public.messages OVERRIDING SYSTEM VALUE VALUES (8, 'd63e8ctqm8c78rvk', 'tz3d9vmcfpcx5k2t', 1798183037413, NULL, 'wow', NULL, NULL);
INSERT INTO public.messages OVERRIDING SYSTEM VALUE VALUES (9, 'd63e8ctqm8c78rvk', '46sf9pye4cuqz5n3', 1798183037451, 'What a hand', NULL, 'shpw4fcu7srnr9ns', NULL);
INSERT INTO public.messages OVERRIDING SYSTEM VALUE VALUES (10, 'eyyursq5vgarxnz8', 'zd4p6cmrktyuw8vd', 1798183040116, 'Powodzenia, até já 🍿', NULL, NULL, NULL);
INSERT INTO public.messages OVERRIDING SYSTEM VALUE VALUES (11, 'eyyursq5vgarxnz8', 'tz3d9vmcfpcx5k2t', 1798183040138, NULL, 'wow', NULL, NULL);
INSERT INTO public.messages OVERRIDING SYSTEM VALUE VALUES (12, 'eyyursq5vgarxnz8', '46sf9pye4cuqz5n3', 1798183040188, 'What a hand', NULL, '7a6yfdj5vk8q82sm', NULL);


--
-- Data for Name: migrations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.migrations VALUES (1, 1798156800000, 'FirstSchema1798156800000');
INSERT INTO public.migrations VALUES (2, 1798178400000, 'RecordsAndAudience1798178400000');
INSERT INTO public.migrations VALUES (3, 1798182000000, 'Moderation1798182000000');


--
-- Data for Name: moderation_log; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.moderation_log OVERRIDING SYSTEM VALUE VALUES (1, 1798183009804, 'jdm57vzat2t4cg3f', 'set-role', '{"user":"c296s4zvyw43dngh","role":"moderator"}');
INSERT INTO public.moderation_log OVERRIDING SYSTEM VALUE VALUES (2, 1798183009979, 'c296s4zvyw43dngh', 'ban', '{"measure":"h2neb4kumw2mu83n","user":"txg46zpr4q23vvt7"}');
INSERT INTO public.moderation_log OVERRIDING SYSTEM VALUE VALUES (3, 1798183016528, 'c296s4zvyw43dngh', 'upheld', '{"measure":"3sz3zc84n8rtqygk","match":"fqfure9r5gfsbzw8"}');
INSERT INTO public.moderation_log OVERRIDING SYSTEM VALUE VALUES (4, 1798183016549, 'c296s4zvyw43dngh', 'void', '{"measure":"txvtwmrvpcrutzad","match":"fqfure9r5gfsbzw8"}');
INSERT INTO public.moderation_log OVERRIDING SYSTEM VALUE VALUES (5, 1798183043150, 'c296s4zvyw43dngh', 'list-disputes', '{}');
INSERT INTO public.moderation_log OVERRIDING SYSTEM VALUE VALUES (6, 1798183043164, 'c296s4zvyw43dngh', 'list-disputes', '{}');
INSERT INTO public.moderation_log OVERRIDING SYSTEM VALUE VALUES (7, 1798183043178, 'c296s4zvyw43dngh', 'list-reports', '{}');
INSERT INTO public.moderation_log OVERRIDING SYSTEM VALUE VALUES (8, 1798183043190, 'jdm57vzat2t4cg3f', 'list-staff', '{}');
INSERT INTO public.moderation_log OVERRIDING SYSTEM VALUE VALUES (9, 1798183043199, 'jdm57vzat2t4cg3f', 'list-measures', '{}');


--
-- Data for Name: nodes; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.nodes VALUES ('un66j9tjjvckju5p', 1798183003606);


--
-- Data for Name: observations; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: queue_entries; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: ratings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.ratings VALUES ('zd4p6cmrktyuw8vd', 'popcorn', 22.364610506859503, 7.501567773555074, 1447, true, 1, 0, 1798183028143, '{"vetoes":3,"counters":0,"fusions":1,"stopped":3}');
INSERT INTO public.ratings VALUES ('ban5zcqje94mu8mq', 'popcorn', 22.364610506859503, 7.501567773555074, 1447, true, 1, 0, 1798183028143, '{"vetoes":2,"counters":1,"fusions":2,"stopped":2}');
INSERT INTO public.ratings VALUES ('46sf9pye4cuqz5n3', 'popcorn', 22.364610506859503, 7.501567773555074, 1447, true, 1, 0, 1798183028143, '{"vetoes":1,"counters":1,"fusions":1,"stopped":1}');
INSERT INTO public.ratings VALUES ('k3ekksf3w6m6hvkp', 'popcorn', 32.906168479421495, 7.501567773555074, 1658, true, 1, 1, 1798183028143, '{"vetoes":4,"counters":0,"fusions":1,"stopped":1}');


--
-- Data for Name: records; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.records VALUES ('3km4zpj3xuqkb2cc', '{"format":1,"match":"3km4zpj3xuqkb2cc","game":"popcorn","rulesVersion":1,"ranked":false,"clock":{"moveMs":86400000,"windowMs":60000,"sealed":false,"botMs":0},"seats":[{"bot":null},{"bot":null},{"bot":"normal"}],"cardSet":"3f3ee4f665038c6cbbe0d9e55ce03a3dca9a2a1a1efe5ab8089b08b99b0da101","cards":[{"id":"salted","kind":"flavour","count":5,"points":1,"effect":null,"recipe":[],"answers":null,"names":{"en":"Salted","pl":"Słony","pt":"Salgada"},"fromRulebook":["name","kind"]},{"id":"caramel","kind":"flavour","count":5,"points":1,"effect":null,"recipe":[],"answers":null,"names":{"en":"Caramel","pl":"Karmelowy","pt":"Caramelo"},"fromRulebook":["name","kind"]},{"id":"butter","kind":"flavour","count":5,"points":1,"effect":null,"recipe":[],"answers":null,"names":{"en":"Butter","pl":"Maślany","pt":"Manteiga"},"fromRulebook":[]},{"id":"cheese","kind":"flavour","count":5,"points":1,"effect":null,"recipe":[],"answers":null,"names":{"en":"Cheese","pl":"Serowy","pt":"Queijo"},"fromRulebook":[]},{"id":"chilli","kind":"flavour","count":4,"points":1,"effect":null,"recipe":[],"answers":null,"names":{"en":"Chilli","pl":"Chili","pt":"Pimenta"},"fromRulebook":[]},{"id":"chocolate","kind":"flavour","count":4,"points":1,"effect":null,"recipe":[],"answers":null,"names":{"en":"Chocolate","pl":"Czekoladowy","pt":"Chocolate"},"fromRulebook":[]},{"id":"truffle","kind":"flavour","count":3,"points":2,"effect":null,"recipe":[],"answers":null,"names":{"en":"Truffle","pl":"Truflowy","pt":"Trufa"},"fromRulebook":["name","kind"]},{"id":"mega-portion","kind":"vip","count":3,"points":2,"effect":"fill","recipe":[],"answers":null,"names":{"en":"Mega Portion","pl":"Mega Porcja","pt":"Mega Porção"},"fromRulebook":["name"]},{"id":"golden-kernel","kind":"vip","count":1,"points":1,"effect":"rare-flavour","recipe":[],"answers":null,"names":{"en":"Golden Kernel","pl":"Złote Ziarno","pt":"Grão de Ouro"},"fromRulebook":[]},{"id":"backstage-pass","kind":"vip","count":1,"points":0,"effect":"salvage","recipe":[],"answers":null,"names":{"en":"Backstage Pass","pl":"Wejściówka za Kulisy","pt":"Passe dos Bastidores"},"fromRulebook":[]},{"id":"burnt-popcorn","kind":"attack","count":5,"points":0,"effect":"burn","recipe":[],"answers":null,"names":{"en":"Burnt Popcorn","pl":"Przypalony Popcorn","pt":"Pipoca Queimada"},"fromRulebook":["name","kind","effect"]},{"id":"seat-kick","kind":"attack","count":4,"points":0,"effect":"spill","recipe":[],"answers":null,"names":{"en":"Seat Kick","pl":"Kopnięcie w Fotel","pt":"Chute na Poltrona"},"fromRulebook":["name","kind"]},{"id":"sticky-fingers","kind":"attack","count":3,"points":0,"effect":"steal","recipe":[],"answers":null,"names":{"en":"Sticky Fingers","pl":"Lepkie Palce","pt":"Mão Leve"},"fromRulebook":[]},{"id":"butter-extinguisher","kind":"defence","count":3,"points":0,"effect":"extinguish","recipe":[],"answers":null,"names":{"en":"Butter Extinguisher","pl":"Maślana Gaśnica","pt":"Extintor de Manteiga"},"fromRulebook":["name","kind","effect"]},{"id":"butter-smear","kind":"defence","count":3,"points":0,"effect":"deflect","recipe":[],"answers":null,"names":{"en":"Butter Smear","pl":"Przesmarowanie Masłem","pt":"Untada de Manteiga"},"fromRulebook":["name","kind","effect"]},{"id":"drizzle","kind":"action","count":2,"points":1,"effect":"top","recipe":[],"answers":null,"names":{"en":"Drizzle","pl":"Polewa","pt":"Calda"},"fromRulebook":["name","kind"]},{"id":"sprinkles","kind":"action","count":2,"points":1,"effect":"top","recipe":[],"answers":null,"names":{"en":"Sprinkles","pl":"Posypka","pt":"Granulado"},"fromRulebook":["name","kind"]},{"id":"dig-the-popper","kind":"action","count":3,"points":0,"effect":"dig","recipe":[],"answers":null,"names":{"en":"Dig Through the Popper","pl":"Przekop Maszynę Prażącą","pt":"Revirar a Pipoqueira"},"fromRulebook":["name","kind"]},{"id":"ushers-broom","kind":"action","count":3,"points":0,"effect":"sweep","recipe":[],"answers":null,"names":{"en":"Usher''s Broom","pl":"Miotła Biletera","pt":"Vassoura do Lanterninha"},"fromRulebook":[]},{"id":"hands-off","kind":"veto","count":5,"points":0,"effect":null,"recipe":[],"answers":null,"names":{"en":"Hands Off!","pl":"ŁAPY PRECZ!","pt":"Tira a Mão!"},"fromRulebook":["name","kind","effect"]},{"id":"oh-come-on","kind":"counter","count":3,"points":0,"effect":null,"recipe":[],"answers":"hands-off","names":{"en":"Oh, Come On!","pl":"NO WEEEŹ!","pt":"Ah, Qual É!"},"fromRulebook":["name","kind","effect"]},{"id":"not-in-this-cinema","kind":"veto","count":5,"points":0,"effect":null,"recipe":[],"answers":null,"names":{"en":"Not in This Cinema!","pl":"NIE W TYM KINIE!","pt":"Neste Cinema Não!"},"fromRulebook":["name","kind","effect"]},{"id":"yes-in-this-one","kind":"counter","count":3,"points":0,"effect":null,"recipe":[],"answers":"not-in-this-cinema","names":{"en":"Yes, in This One!","pl":"A WŁAŚNIE, ŻE W TYM!","pt":"Neste Cinema Sim!"},"fromRulebook":["name","kind","effect"]},{"id":"salted-caramel","kind":"fusion","count":2,"points":3,"effect":"steal","recipe":["salted","caramel"],"answers":null,"names":{"en":"Salted Caramel","pl":"Solony Karmel","pt":"Caramelo Salgado"},"fromRulebook":["name","kind","recipe"]},{"id":"fudge","kind":"fusion","count":2,"points":3,"effect":"stall","recipe":["caramel","chocolate"],"answers":null,"names":{"en":"Fudge","pl":"Krówka","pt":"Doce de Leite"},"fromRulebook":[]},{"id":"aztec-fire","kind":"fusion","count":2,"points":3,"effect":"scatter","recipe":["chocolate","chilli"],"answers":null,"names":{"en":"Aztec Fire","pl":"Ogień Azteków","pt":"Fogo Asteca"},"fromRulebook":[]},{"id":"nacho","kind":"fusion","count":2,"points":3,"effect":"spill","recipe":["chilli","cheese"],"answers":null,"names":{"en":"Nacho","pl":"Nacho","pt":"Nacho"},"fromRulebook":[]},{"id":"truffle-cheese","kind":"fusion","count":2,"points":4,"effect":"peek","recipe":["cheese","truffle"],"answers":null,"names":{"en":"Truffle Cheese","pl":"Ser Truflowy","pt":"Queijo Trufado"},"fromRulebook":[]},{"id":"truffle-butter","kind":"fusion","count":2,"points":4,"effect":"swap","recipe":["truffle","butter"],"answers":null,"names":{"en":"Truffle Butter","pl":"Masło Truflowe","pt":"Manteiga Trufada"},"fromRulebook":[]},{"id":"cinema-classic","kind":"fusion","count":2,"points":3,"effect":"bounce","recipe":["butter","salted"],"answers":null,"names":{"en":"Cinema Classic","pl":"Kinowy Klasyk","pt":"Clássica do Cinema"},"fromRulebook":[]}],"commitment":"0e836b7aaf2c2d86a83fe1eb105e6a292b0e1aad66f14d90139e43cd786002dd","seed":"015e82830212bcc8c933cb716069abbafc1c13f429d9f16a68f75175360657ba","nonces":[null,"nonce-0",null],"commits":[{"seq":1,"node":"un66j9tjjvckju5p","kind":"start"},{"seq":7,"node":"un66j9tjjvckju5p","kind":"command","seat":2,"id":"bot:1","by":"bot","prompt":"1","command":{"type":"play","card":"butter"},"arrivedAt":1798183028361},{"seq":9,"node":"un66j9tjjvckju5p","kind":"match"},{"seq":10,"node":"un66j9tjjvckju5p","kind":"match"},{"seq":11,"node":"un66j9tjjvckju5p","kind":"command","seat":0,"id":"9091dfee-c149-421f-b4b7-035b1a6eb0f6","by":"person","prompt":"2","command":{"type":"pass"},"arrivedAt":1798183028536},{"seq":12,"node":"un66j9tjjvckju5p","kind":"command","seat":1,"id":"71423672-f4d5-4ddd-a8a8-fd98f9ddc8b9","by":"person","prompt":"2","command":{"type":"veto","card":"hands-off"},"arrivedAt":1798183028557},{"seq":14,"node":"un66j9tjjvckju5p","kind":"command","seat":2,"id":"bot:3","by":"bot","prompt":"3","command":{"type":"pass"},"arrivedAt":1798183028567},{"seq":15,"node":"un66j9tjjvckju5p","kind":"command","seat":0,"id":"d004bdee-bafb-4bed-91f4-092bb63962a3","by":"person","prompt":"3","command":{"type":"pass"},"arrivedAt":1798183028612},{"seq":20,"node":"un66j9tjjvckju5p","kind":"command","seat":0,"id":"2c97a126-d2b1-4155-a8c4-066513c5a653","by":"person","prompt":"4","command":{"type":"play","card":"caramel"},"arrivedAt":1798183028671},{"seq":22,"node":"un66j9tjjvckju5p","kind":"command","seat":2,"id":"bot:5","by":"bot","prompt":"5","command":{"type":"pass"},"arrivedAt":1798183028684},{"seq":23,"node":"un66j9tjjvckju5p","kind":"command","seat":1,"id":"1fbd5693-3f2f-43ad-9b13-c6c012dda7e0","by":"person","prompt":"5","command":{"type":"pass"},"arrivedAt":1798183028703},{"seq":28,"node":"un66j9tjjvckju5p","kind":"command","seat":1,"id":"e6966aef-c227-4dce-8f06-7e4d137d3df2","by":"person","prompt":"6","command":{"type":"play","card":"chilli"},"arrivedAt":1798183028777},{"seq":30,"node":"un66j9tjjvckju5p","kind":"command","seat":2,"id":"bot:7","by":"bot","prompt":"7","command":{"type":"pass"},"arrivedAt":1798183028792},{"seq":31,"node":"un66j9tjjvckju5p","kind":"command","seat":0,"id":"74e633d5-716d-4e33-8296-48cf78b0c74e","by":"person","prompt":"7","command":{"type":"veto","card":"hands-off"},"arrivedAt":1798183028846},{"seq":33,"node":"un66j9tjjvckju5p","kind":"command","seat":2,"id":"bot:8","by":"bot","prompt":"8","command":{"type":"pass"},"arrivedAt":1798183028855},{"seq":34,"node":"un66j9tjjvckju5p","kind":"command","seat":1,"id":"2b3a2fdc-7cd7-41c0-96ab-df9ce42f9fc9","by":"person","prompt":"8","command":{"type":"pass"},"arrivedAt":1798183028867},{"seq":39,"node":"un66j9tjjvckju5p","kind":"command","seat":2,"id":"bot:9","by":"bot","prompt":"9","command":{"type":"play","card":"chilli"},"arrivedAt":1798183028876},{"seq":41,"node":"un66j9tjjvckju5p","kind":"command","seat":0,"id":"00de6a36-8362-4e9e-9bba-ce92fca4071e","by":"person","prompt":"10","command":{"type":"pass"},"arrivedAt":1798183028919},{"seq":42,"node":"un66j9tjjvckju5p","kind":"command","seat":1,"id":"7c53c435-feae-4057-acb7-0d03cc01104b","by":"person","prompt":"10","command":{"type":"pass"},"arrivedAt":1798183028953},{"seq":47,"node":"un66j9tjjvckju5p","kind":"command","seat":0,"id":"c23c3ac0-fd70-4809-be9e-e2c5c70b14a1","by":"person","prompt":"11","command":{"type":"play","card":"burnt-popcorn","target":1},"arrivedAt":1798183029012},{"seq":49,"node":"un66j9tjjvckju5p","kind":"command","seat":2,"id":"bot:12","by":"bot","prompt":"12","command":{"type":"pass"},"arrivedAt":1798183029025},{"seq":50,"node":"un66j9tjjvckju5p","kind":"command","seat":1,"id":"08579eaf-1538-48d7-8276-6e7774823a25","by":"person","prompt":"12","command":{"type":"pass"},"arrivedAt":1798183029050},{"seq":55,"node":"un66j9tjjvckju5p","kind":"command","seat":1,"id":"d2cc0122-15c3-4907-a241-3a12eb93deef","by":"person","prompt":"13","command":{"type":"draw"},"arrivedAt":1798183029117},{"seq":59,"node":"un66j9tjjvckju5p","kind":"command","seat":2,"id":"bot:14","by":"bot","prompt":"14","command":{"type":"play","card":"golden-kernel"},"arrivedAt":1798183029129},{"seq":61,"node":"un66j9tjjvckju5p","kind":"command","seat":0,"id":"58840d46-9587-4680-8d7b-00770528d7fb","by":"person","prompt":"15","command":{"type":"pass"},"arrivedAt":1798183029174},{"seq":62,"node":"un66j9tjjvckju5p","kind":"command","seat":1,"id":"f3dbd2ce-e2a4-440a-a83c-40af6ecd6aab","by":"person","prompt":"15","command":{"type":"pass"},"arrivedAt":1798183029202},{"seq":67,"node":"un66j9tjjvckju5p","kind":"command","seat":0,"id":"6e2e1a92-51e1-40f7-9831-b36466662f2d","by":"person","prompt":"16","command":{"type":"play","card":"chocolate"},"arrivedAt":1798183029249},{"seq":69,"node":"un66j9tjjvckju5p","kind":"command","seat":2,"id":"bot:17","by":"bot","prompt":"17","command":{"type":"veto","card":"not-in-this-cinema"},"arrivedAt":1798183029253},{"seq":71,"node":"un66j9tjjvckju5p","kind":"command","seat":1,"id":"bb034cb7-f350-46e2-a32e-c971cbe026a8","by":"person","prompt":"18","command":{"type":"counter","card":"yes-in-this-one"},"arrivedAt":1798183029263},{"seq":73,"node":"un66j9tjjvckju5p","kind":"command","seat":2,"id":"bot:19","by":"bot","prompt":"19","command":{"type":"pass"},"arrivedAt":1798183029271},{"seq":74,"node":"un66j9tjjvckju5p","kind":"command","seat":1,"id":"871a5bd1-54ec-43a3-8d9e-8fcbb95438f9","by":"person","prompt":"19","command":{"type":"pass"},"arrivedAt":1798183029334},{"seq":79,"node":"un66j9tjjvckju5p","kind":"command","seat":1,"id":"90ec6c3e-35d6-4a77-8e3b-010ce1adc99f","by":"person","prompt":"20","command":{"type":"draw"},"arrivedAt":1798183029428},{"seq":83,"node":"un66j9tjjvckju5p","kind":"command","seat":2,"id":"bot:21","by":"bot","prompt":"21","command":{"type":"play","card":"cheese"},"arrivedAt":1798183029436},{"seq":85,"node":"un66j9tjjvckju5p","kind":"command","seat":0,"id":"7e3ea915-3427-419a-a9f8-9181032552a2","by":"person","prompt":"22","command":{"type":"veto","card":"hands-off"},"arrivedAt":1798183029509},{"seq":87,"node":"un66j9tjjvckju5p","kind":"command","seat":2,"id":"bot:23","by":"bot","prompt":"23","command":{"type":"pass"},"arrivedAt":1798183029517},{"seq":88,"node":"un66j9tjjvckju5p","kind":"command","seat":1,"id":"a4bc5e17-7acf-4adb-80fe-97735dcebbe2","by":"person","prompt":"23","command":{"type":"pass"},"arrivedAt":1798183029532},{"seq":93,"node":"un66j9tjjvckju5p","kind":"command","seat":0,"id":"5472d057-f436-4047-b26f-3b57e602df16","by":"person","prompt":"24","command":{"type":"play","card":"caramel"},"arrivedAt":1798183029599},{"seq":95,"node":"un66j9tjjvckju5p","kind":"command","seat":2,"id":"bot:25","by":"bot","prompt":"25","command":{"type":"pass"},"arrivedAt":1798183029609},{"seq":96,"node":"un66j9tjjvckju5p","kind":"command","seat":1,"id":"a667dfb7-cc9a-4f2c-b82c-e8ccddb349a1","by":"person","prompt":"25","command":{"type":"pass"},"arrivedAt":1798183029634},{"seq":101,"node":"un66j9tjjvckju5p","kind":"command","seat":1,"id":"3ca5de4e-5206-40a0-b098-611a2fd13e9a","by":"person","prompt":"26","command":{"type":"play","card":"chilli"},"arrivedAt":1798183029701},{"seq":103,"node":"un66j9tjjvckju5p","kind":"command","seat":2,"id":"bot:27","by":"bot","prompt":"27","command":{"type":"pass"},"arrivedAt":1798183029705},{"seq":104,"node":"un66j9tjjvckju5p","kind":"command","seat":0,"id":"14c538e7-c8f3-4286-8f7e-ac5d5792ce5f","by":"person","prompt":"27","command":{"type":"pass"},"arrivedAt":1798183029767},{"seq":109,"node":"un66j9tjjvckju5p","kind":"command","seat":2,"id":"bot:28","by":"bot","prompt":"28","command":{"type":"play","card":"sticky-fingers","target":1},"arrivedAt":1798183029778},{"seq":111,"node":"un66j9tjjvckju5p","kind":"command","seat":1,"id":"60dffb20-01d4-4aa7-bc2b-148a2cd3ba3a","by":"person","prompt":"29","command":{"type":"pass"},"arrivedAt":1798183029804},{"seq":112,"node":"un66j9tjjvckju5p","kind":"command","seat":0,"id":"ea14b591-305d-41ef-a307-084fe14a66fe","by":"person","prompt":"29","command":{"type":"pass"},"arrivedAt":1798183029846},{"seq":118,"node":"un66j9tjjvckju5p","kind":"command","seat":0,"id":"55988c88-1fcf-4402-a73d-e4e9c2e2d724","by":"person","prompt":"30","command":{"type":"fuse","fusion":"fudge","slots":[1,2],"target":2},"arrivedAt":1798183029920},{"seq":120,"node":"un66j9tjjvckju5p","kind":"command","seat":2,"id":"bot:31","by":"bot","prompt":"31","command":{"type":"pass"},"arrivedAt":1798183029935},{"seq":121,"node":"un66j9tjjvckju5p","kind":"command","seat":1,"id":"eb5623ad-8679-4fb4-8c76-b4d73ae0bafb","by":"person","prompt":"31","command":{"type":"pass"},"arrivedAt":1798183029963},{"seq":127,"node":"un66j9tjjvckju5p","kind":"command","seat":1,"id":"ef8a6ab8-3ecd-4a59-b73f-c8f137eaaef9","by":"person","prompt":"32","command":{"type":"play","card":"ushers-broom","slot":1},"arrivedAt":1798183030045},{"seq":129,"node":"un66j9tjjvckju5p","kind":"command","seat":2,"id":"bot:33","by":"bot","prompt":"33","command":{"type":"pass"},"arrivedAt":1798183030063},{"seq":130,"node":"un66j9tjjvckju5p","kind":"command","seat":0,"id":"07b982b0-a5dd-4b92-b733-74dbd44d8829","by":"person","prompt":"33","command":{"type":"pass"},"arrivedAt":1798183030132},{"seq":136,"node":"un66j9tjjvckju5p","kind":"command","seat":2,"id":"bot:34","by":"bot","prompt":"34","command":{"type":"draw"},"arrivedAt":1798183030137},{"seq":140,"node":"un66j9tjjvckju5p","kind":"command","seat":0,"id":"2a88c3b3-79da-433d-b491-2375586ccdfc","by":"person","prompt":"35","command":{"type":"play","card":"backstage-pass","take":"yes-in-this-one"},"arrivedAt":1798183030226},{"seq":142,"node":"un66j9tjjvckju5p","kind":"command","seat":2,"id":"bot:36","by":"bot","prompt":"36","command":{"type":"pass"},"arrivedAt":1798183030237},{"seq":143,"node":"un66j9tjjvckju5p","kind":"command","seat":1,"id":"354d39d1-60f7-4220-b642-8faee094a001","by":"person","prompt":"36","command":{"type":"pass"},"arrivedAt":1798183030250},{"seq":149,"node":"un66j9tjjvckju5p","kind":"command","seat":1,"id":"8fb45643-92b4-4c3d-aceb-96c03236d080","by":"person","prompt":"37","command":{"type":"play","card":"dig-the-popper"},"arrivedAt":1798183030328},{"seq":151,"node":"un66j9tjjvckju5p","kind":"command","seat":2,"id":"bot:38","by":"bot","prompt":"38","command":{"type":"pass"},"arrivedAt":1798183030333},{"seq":152,"node":"un66j9tjjvckju5p","kind":"command","seat":0,"id":"875b37e7-8eef-45cb-9b8b-cd6fac86c53a","by":"person","prompt":"38","command":{"type":"pass"},"arrivedAt":1798183030379},{"seq":157,"node":"un66j9tjjvckju5p","kind":"command","seat":1,"id":"c63b1dcb-a71f-4858-9641-8fdaa3976f4f","by":"person","prompt":"39","command":{"type":"keep","card":"burnt-popcorn"},"arrivedAt":1798183030398},{"seq":162,"node":"un66j9tjjvckju5p","kind":"command","seat":2,"id":"bot:40","by":"bot","prompt":"40","command":{"type":"play","card":"seat-kick","target":0},"arrivedAt":1798183030402},{"seq":164,"node":"un66j9tjjvckju5p","kind":"command","seat":0,"id":"fb893f9e-0bcc-4453-aeca-c77c04ce915e","by":"person","prompt":"41","command":{"type":"pass"},"arrivedAt":1798183030463},{"seq":165,"node":"un66j9tjjvckju5p","kind":"command","seat":1,"id":"ee1df575-abcc-41b9-9adc-ad307447bf3d","by":"person","prompt":"41","command":{"type":"pass"},"arrivedAt":1798183030489},{"seq":171,"node":"un66j9tjjvckju5p","kind":"command","seat":0,"id":"7515a652-d486-4f5c-a510-b70a1b1c8ab3","by":"person","prompt":"42","command":{"type":"draw"},"arrivedAt":1798183030541},{"seq":175,"node":"un66j9tjjvckju5p","kind":"command","seat":1,"id":"98243514-60ff-42f9-a7e5-a2ab47543412","by":"person","prompt":"43","command":{"type":"draw"},"arrivedAt":1798183030558},{"seq":178,"node":"un66j9tjjvckju5p","kind":"command","seat":1,"id":"93108a6d-e0a8-4fca-9c18-5cc59d863191","by":"person","prompt":"44","command":{"type":"discard","card":"caramel"},"arrivedAt":1798183030621},{"seq":180,"node":"un66j9tjjvckju5p","kind":"command","seat":1,"id":"91963438-4fa0-439e-8ddf-c2ca7546000f","by":"person","prompt":"45","command":{"type":"discard","card":"mega-portion"},"arrivedAt":1798183030684},{"seq":183,"node":"un66j9tjjvckju5p","kind":"command","seat":2,"id":"bot:46","by":"bot","prompt":"46","command":{"type":"play","card":"mega-portion"},"arrivedAt":1798183030689},{"seq":185,"node":"un66j9tjjvckju5p","kind":"command","seat":0,"id":"aa3f7067-f308-40ab-bdb6-629586e63ab7","by":"person","prompt":"47","command":{"type":"pass"},"arrivedAt":1798183030740},{"seq":186,"node":"un66j9tjjvckju5p","kind":"command","seat":1,"id":"55e9c872-acc9-4149-bfb2-2c7cdcb9d127","by":"person","prompt":"47","command":{"type":"pass"},"arrivedAt":1798183030756},{"seq":191,"node":"un66j9tjjvckju5p","kind":"command","seat":0,"id":"486917a9-95f0-4fdd-87a4-e5e1648fc894","by":"person","prompt":"48","command":{"type":"draw"},"arrivedAt":1798183030804},{"seq":194,"node":"un66j9tjjvckju5p","kind":"command","seat":0,"id":"8fd7b902-440e-4a95-9c64-52a5657f913b","by":"person","prompt":"49","command":{"type":"discard","card":"burnt-popcorn"},"arrivedAt":1798183030863},{"seq":196,"node":"un66j9tjjvckju5p","kind":"command","seat":0,"id":"7a30676e-6479-4d85-aaca-c8a0f0837a61","by":"person","prompt":"50","command":{"type":"discard","card":"cheese"},"arrivedAt":1798183030921},{"seq":199,"node":"un66j9tjjvckju5p","kind":"command","seat":1,"id":"ac1bd487-cf5f-4713-bdd6-a8907dcc1749","by":"person","prompt":"51","command":{"type":"play","card":"seat-kick","target":2},"arrivedAt":1798183030942},{"seq":201,"node":"un66j9tjjvckju5p","kind":"command","seat":2,"id":"bot:52","by":"bot","prompt":"52","command":{"type":"defend","card":"butter-smear"},"arrivedAt":1798183030953},{"seq":203,"node":"un66j9tjjvckju5p","kind":"command","seat":0,"id":"f0087058-64fe-4e35-8b40-eb6ad9aac409","by":"person","prompt":"53","command":{"type":"pass"},"arrivedAt":1798183030995},{"seq":204,"node":"un66j9tjjvckju5p","kind":"command","seat":1,"id":"46ff8f47-05d6-4f11-b192-2218d96859b6","by":"person","prompt":"53","command":{"type":"pass"},"arrivedAt":1798183031013},{"seq":207,"node":"un66j9tjjvckju5p","kind":"command","seat":2,"id":"bot:54","by":"bot","prompt":"54","command":{"type":"pass"},"arrivedAt":1798183031017},{"seq":208,"node":"un66j9tjjvckju5p","kind":"command","seat":0,"id":"f4b79877-2477-4792-86a6-8cf34b80a0ab","by":"person","prompt":"54","command":{"type":"pass"},"arrivedAt":1798183031069},{"seq":214,"node":"un66j9tjjvckju5p","kind":"command","seat":2,"id":"bot:55","by":"bot","prompt":"55","command":{"type":"play","card":"chilli"},"arrivedAt":1798183031076},{"seq":216,"node":"un66j9tjjvckju5p","kind":"command","seat":1,"id":"2c346427-03fb-463e-b262-f80521a83233","by":"person","prompt":"56","command":{"type":"pass"},"arrivedAt":1798183031092},{"seq":217,"node":"un66j9tjjvckju5p","kind":"command","seat":0,"id":"d07a4e16-a6ce-4c7f-a5d6-689acc095716","by":"person","prompt":"56","command":{"type":"pass"},"arrivedAt":1798183031142},{"seq":222,"node":"un66j9tjjvckju5p","kind":"command","seat":0,"id":"5c7d0af0-87bb-491a-9728-b718ffdb36e2","by":"person","prompt":"57","command":{"type":"play","card":"butter"},"arrivedAt":1798183031213},{"seq":224,"node":"un66j9tjjvckju5p","kind":"command","seat":2,"id":"bot:58","by":"bot","prompt":"58","command":{"type":"pass"},"arrivedAt":1798183031216},{"seq":225,"node":"un66j9tjjvckju5p","kind":"command","seat":1,"id":"30062cc2-89c0-4768-87a3-5aeb04d77a9b","by":"person","prompt":"58","command":{"type":"pass"},"arrivedAt":1798183031236},{"seq":230,"node":"un66j9tjjvckju5p","kind":"command","seat":1,"id":"8421e741-63a3-4ae8-ba8b-067b3b66166a","by":"person","prompt":"59","command":{"type":"play","card":"cheese"},"arrivedAt":1798183031311},{"seq":232,"node":"un66j9tjjvckju5p","kind":"command","seat":2,"id":"bot:60","by":"bot","prompt":"60","command":{"type":"pass"},"arrivedAt":1798183031316},{"seq":233,"node":"un66j9tjjvckju5p","kind":"command","seat":0,"id":"6676d9e1-828f-4d30-855e-d166e9922129","by":"person","prompt":"60","command":{"type":"pass"},"arrivedAt":1798183031366},{"seq":238,"node":"un66j9tjjvckju5p","kind":"command","seat":2,"id":"bot:61","by":"bot","prompt":"61","command":{"type":"play","card":"sprinkles","slot":3},"arrivedAt":1798183031376},{"seq":240,"node":"un66j9tjjvckju5p","kind":"command","seat":1,"id":"47434245-c0cf-4bb8-a61f-7e1b820b2510","by":"person","prompt":"62","command":{"type":"pass"},"arrivedAt":1798183031388},{"seq":241,"node":"un66j9tjjvckju5p","kind":"command","seat":0,"id":"441ad7c9-443d-4019-a70b-03054f1cb23e","by":"person","prompt":"62","command":{"type":"pass"},"arrivedAt":1798183031437},{"seq":246,"node":"un66j9tjjvckju5p","kind":"command","seat":0,"id":"5dc45fcf-26bc-4553-b77c-79ef8795143e","by":"person","prompt":"63","command":{"type":"play","card":"dig-the-popper"},"arrivedAt":1798183031489},{"seq":248,"node":"un66j9tjjvckju5p","kind":"command","seat":2,"id":"bot:64","by":"bot","prompt":"64","command":{"type":"pass"},"arrivedAt":1798183031502},{"seq":249,"node":"un66j9tjjvckju5p","kind":"command","seat":1,"id":"57e109de-2b13-4745-bd21-2a6512ab7a68","by":"person","prompt":"64","command":{"type":"pass"},"arrivedAt":1798183031520},{"seq":254,"node":"un66j9tjjvckju5p","kind":"command","seat":0,"id":"51550f1c-761d-4086-ba8e-2ff354941e6b","by":"person","prompt":"65","command":{"type":"keep","card":"not-in-this-cinema"},"arrivedAt":1798183031566},{"seq":258,"node":"un66j9tjjvckju5p","kind":"command","seat":0,"id":"868469b5-a83c-419a-9287-9fe26c63f3a7","by":"person","prompt":"66","command":{"type":"discard","card":"butter-smear"},"arrivedAt":1798183031621},{"seq":261,"node":"un66j9tjjvckju5p","kind":"command","seat":1,"id":"2c0190d2-c3e3-409f-9faa-c1d242429e22","by":"person","prompt":"67","command":{"type":"play","card":"caramel"},"arrivedAt":1798183031642},{"seq":263,"node":"un66j9tjjvckju5p","kind":"command","seat":2,"id":"bot:68","by":"bot","prompt":"68","command":{"type":"pass"},"arrivedAt":1798183031653},{"seq":264,"node":"un66j9tjjvckju5p","kind":"command","seat":0,"id":"d0c9a64f-41b2-454e-9c30-b4ee8e06d875","by":"person","prompt":"68","command":{"type":"veto","card":"not-in-this-cinema"},"arrivedAt":1798183031693},{"seq":266,"node":"un66j9tjjvckju5p","kind":"command","seat":2,"id":"bot:69","by":"bot","prompt":"69","command":{"type":"pass"},"arrivedAt":1798183031706},{"seq":267,"node":"un66j9tjjvckju5p","kind":"command","seat":1,"id":"7d30d8f0-07b8-4dc1-ae9b-e1b9b4c611d6","by":"person","prompt":"69","command":{"type":"counter","card":"yes-in-this-one"},"arrivedAt":1798183031726},{"seq":269,"node":"un66j9tjjvckju5p","kind":"command","seat":2,"id":"bot:70","by":"bot","prompt":"70","command":{"type":"pass"},"arrivedAt":1798183031733},{"seq":270,"node":"un66j9tjjvckju5p","kind":"command","seat":0,"id":"ce5c290e-990a-4807-8bae-ce91b1de883b","by":"person","prompt":"70","command":{"type":"pass"},"arrivedAt":1798183031782},{"seq":275,"node":"un66j9tjjvckju5p","kind":"command","seat":2,"id":"bot:71","by":"bot","prompt":"71","command":{"type":"play","card":"sticky-fingers","target":1},"arrivedAt":1798183031793},{"seq":277,"node":"un66j9tjjvckju5p","kind":"command","seat":1,"id":"04df59fb-192f-4e78-9efd-82f3d815a9ab","by":"person","prompt":"72","command":{"type":"pass"},"arrivedAt":1798183031820},{"seq":278,"node":"un66j9tjjvckju5p","kind":"command","seat":0,"id":"5e05e5ae-f387-4abe-a991-ddecc1888e50","by":"person","prompt":"72","command":{"type":"pass"},"arrivedAt":1798183031873},{"seq":284,"node":"un66j9tjjvckju5p","kind":"command","seat":0,"id":"296bf29c-6460-4fda-b3c3-656ddd5e01f3","by":"person","prompt":"73","command":{"type":"play","card":"salted"},"arrivedAt":1798183031948},{"seq":286,"node":"un66j9tjjvckju5p","kind":"command","seat":2,"id":"bot:74","by":"bot","prompt":"74","command":{"type":"veto","card":"not-in-this-cinema"},"arrivedAt":1798183031964},{"seq":288,"node":"un66j9tjjvckju5p","kind":"command","seat":1,"id":"90105aee-009b-4114-a0af-fa6ca0848e18","by":"person","prompt":"75","command":{"type":"pass"},"arrivedAt":1798183031981},{"seq":289,"node":"un66j9tjjvckju5p","kind":"command","seat":0,"id":"a5b0c577-f612-45d5-8603-3ac06c9f8a84","by":"person","prompt":"75","command":{"type":"pass"},"arrivedAt":1798183032039},{"seq":294,"node":"un66j9tjjvckju5p","kind":"command","seat":1,"id":"59eaa3c0-7f30-4a7e-885b-344d2e66ad33","by":"person","prompt":"76","command":{"type":"play","card":"burnt-popcorn","target":2},"arrivedAt":1798183032055},{"seq":296,"node":"un66j9tjjvckju5p","kind":"command","seat":2,"id":"bot:77","by":"bot","prompt":"77","command":{"type":"defend","card":"butter-smear"},"arrivedAt":1798183032062},{"seq":298,"node":"un66j9tjjvckju5p","kind":"command","seat":0,"id":"431db7df-c17b-491c-b74d-c6d3654cf6ad","by":"person","prompt":"78","command":{"type":"pass"},"arrivedAt":1798183032122},{"seq":299,"node":"un66j9tjjvckju5p","kind":"command","seat":1,"id":"0f827825-3eb6-431a-8389-8cdc4720a770","by":"person","prompt":"78","command":{"type":"pass"},"arrivedAt":1798183032138},{"seq":302,"node":"un66j9tjjvckju5p","kind":"command","seat":2,"id":"bot:79","by":"bot","prompt":"79","command":{"type":"pass"},"arrivedAt":1798183032144},{"seq":303,"node":"un66j9tjjvckju5p","kind":"command","seat":0,"id":"b7969866-0de9-4459-a39e-ea859c47f582","by":"person","prompt":"79","command":{"type":"pass"},"arrivedAt":1798183032205},{"seq":308,"node":"un66j9tjjvckju5p","kind":"command","seat":2,"id":"bot:80","by":"bot","prompt":"80","command":{"type":"draw"},"arrivedAt":1798183032211},{"seq":312,"node":"un66j9tjjvckju5p","kind":"command","seat":0,"id":"f6b3640a-a919-4fe9-bd53-051a129d9a4a","by":"person","prompt":"81","command":{"type":"play","card":"caramel"},"arrivedAt":1798183032275},{"seq":314,"node":"un66j9tjjvckju5p","kind":"command","seat":2,"id":"bot:82","by":"bot","prompt":"82","command":{"type":"pass"},"arrivedAt":1798183032281},{"seq":315,"node":"un66j9tjjvckju5p","kind":"command","seat":1,"id":"a93c7a45-9a2a-40c7-a2d0-26d06e4e9e58","by":"person","prompt":"82","command":{"type":"pass"},"arrivedAt":1798183032296},{"seq":320,"node":"un66j9tjjvckju5p","kind":"command","seat":1,"id":"b0f8b01e-de3d-4d29-ab20-2039e500fb3c","by":"person","prompt":"83","command":{"type":"draw"},"arrivedAt":1798183032372},{"seq":324,"node":"un66j9tjjvckju5p","kind":"command","seat":2,"id":"bot:84","by":"bot","prompt":"84","command":{"type":"play","card":"truffle"},"arrivedAt":1798183032379},{"seq":326,"node":"un66j9tjjvckju5p","kind":"command","seat":0,"id":"6bab8197-688f-48a6-9b3c-d47f72258eff","by":"person","prompt":"85","command":{"type":"pass"},"arrivedAt":1798183032442},{"seq":327,"node":"un66j9tjjvckju5p","kind":"command","seat":1,"id":"96b4cb24-cbbc-444f-916f-a6d77ef7f9b0","by":"person","prompt":"85","command":{"type":"pass"},"arrivedAt":1798183032458}],"events":[{"seq":1,"at":1798183028312,"type":"MatchStarted","game":"popcorn","rulesVersion":1,"cardSet":"3f3ee4f665038c6cbbe0d9e55ce03a3dca9a2a1a1efe5ab8089b08b99b0da101","seats":3,"clock":{"moveMs":86400000,"windowMs":60000,"sealed":false,"botMs":0},"ranked":false},{"seq":2,"at":1798183028312,"type":"DeckShuffled","count":80,"cards":["caramel","burnt-popcorn","hands-off","chocolate","hands-off","butter-extinguisher","chilli","yes-in-this-one","hands-off","drizzle","sticky-fingers","butter","not-in-this-cinema","yes-in-this-one","butter-smear","chilli","caramel","ushers-broom","golden-kernel","oh-come-on","sprinkles","chilli","cheese","dig-the-popper","caramel","caramel","butter-smear","caramel","dig-the-popper","mega-portion","backstage-pass","seat-kick","seat-kick","chilli","cheese","hands-off","burnt-popcorn","hands-off","dig-the-popper","sticky-fingers","butter","burnt-popcorn","cheese","mega-portion","not-in-this-cinema","butter","butter-smear","chocolate","oh-come-on","salted","yes-in-this-one","oh-come-on","butter","not-in-this-cinema","butter-extinguisher","salted","ushers-broom","not-in-this-cinema","ushers-broom","burnt-popcorn","truffle","salted","burnt-popcorn","mega-portion","salted","not-in-this-cinema","truffle","chocolate","cheese","seat-kick","sprinkles","seat-kick","cheese","chocolate","salted","butter","truffle","sticky-fingers","butter-extinguisher","drizzle"]},{"seq":3,"at":1798183028312,"type":"HandDealt","seat":0,"count":5,"cards":["burnt-popcorn","caramel","chocolate","hands-off","hands-off"]},{"seq":4,"at":1798183028312,"type":"HandDealt","seat":1,"count":5,"cards":["butter-extinguisher","chilli","drizzle","hands-off","yes-in-this-one"]},{"seq":5,"at":1798183028312,"type":"HandDealt","seat":2,"count":5,"cards":["butter","butter-smear","not-in-this-cinema","sticky-fingers","yes-in-this-one"]},{"seq":6,"at":1798183028312,"type":"TurnStarted","seat":2},{"seq":7,"at":1798183028363,"type":"CardPlayed","card":"butter","seat":2},{"seq":8,"at":1798183028363,"type":"WindowOpened","seats":[0,1]},{"seq":9,"at":1798183028511,"type":"MatchPaused","seat":0},{"seq":10,"at":1798183028522,"type":"MatchResumed","seat":0},{"seq":11,"at":1798183028536,"type":"SeatPassed","seat":0},{"seq":12,"at":1798183028557,"type":"VetoThrown","seat":1,"card":"hands-off"},{"seq":13,"at":1798183028557,"type":"WindowOpened","seats":[0,2]},{"seq":14,"at":1798183028568,"type":"SeatPassed","seat":2},{"seq":15,"at":1798183028612,"type":"SeatPassed","seat":0},{"seq":16,"at":1798183028612,"type":"MoveStopped","seat":2,"card":"butter","veto":"hands-off"},{"seq":17,"at":1798183028612,"type":"CardDrawn","seat":2,"card":"chilli","move":2},{"seq":18,"at":1798183028612,"type":"TurnEnded","seat":2},{"seq":19,"at":1798183028612,"type":"TurnStarted","seat":0},{"seq":20,"at":1798183028671,"type":"CardPlayed","card":"caramel","seat":0},{"seq":21,"at":1798183028671,"type":"WindowOpened","seats":[1,2]},{"seq":22,"at":1798183028685,"type":"SeatPassed","seat":2},{"seq":23,"at":1798183028703,"type":"SeatPassed","seat":1},{"seq":24,"at":1798183028703,"type":"BucketFilled","seat":0,"card":"caramel"},{"seq":25,"at":1798183028703,"type":"CardDrawn","seat":0,"card":"caramel","move":2},{"seq":26,"at":1798183028703,"type":"TurnEnded","seat":0},{"seq":27,"at":1798183028703,"type":"TurnStarted","seat":1},{"seq":28,"at":1798183028777,"type":"CardPlayed","card":"chilli","seat":1},{"seq":29,"at":1798183028777,"type":"WindowOpened","seats":[0,2]},{"seq":30,"at":1798183028792,"type":"SeatPassed","seat":2},{"seq":31,"at":1798183028846,"type":"VetoThrown","seat":0,"card":"hands-off"},{"seq":32,"at":1798183028846,"type":"WindowOpened","seats":[1,2]},{"seq":33,"at":1798183028856,"type":"SeatPassed","seat":2},{"seq":34,"at":1798183028867,"type":"SeatPassed","seat":1},{"seq":35,"at":1798183028867,"type":"MoveStopped","seat":1,"card":"chilli","veto":"hands-off"},{"seq":36,"at":1798183028867,"type":"CardDrawn","seat":1,"card":"ushers-broom","move":2},{"seq":37,"at":1798183028867,"type":"TurnEnded","seat":1},{"seq":38,"at":1798183028867,"type":"TurnStarted","seat":2},{"seq":39,"at":1798183028877,"type":"CardPlayed","card":"chilli","seat":2},{"seq":40,"at":1798183028877,"type":"WindowOpened","seats":[0,1]},{"seq":41,"at":1798183028919,"type":"SeatPassed","seat":0},{"seq":42,"at":1798183028953,"type":"SeatPassed","seat":1},{"seq":43,"at":1798183028953,"type":"BucketFilled","seat":2,"card":"chilli"},{"seq":44,"at":1798183028953,"type":"CardDrawn","seat":2,"card":"golden-kernel","move":2},{"seq":45,"at":1798183028953,"type":"TurnEnded","seat":2},{"seq":46,"at":1798183028953,"type":"TurnStarted","seat":0},{"seq":47,"at":1798183029012,"type":"CardPlayed","card":"burnt-popcorn","target":1,"seat":0},{"seq":48,"at":1798183029012,"type":"WindowOpened","seats":[1,2]},{"seq":49,"at":1798183029026,"type":"SeatPassed","seat":2},{"seq":50,"at":1798183029050,"type":"SeatPassed","seat":1},{"seq":51,"at":1798183029050,"type":"BucketFilled","seat":1,"card":"burnt-popcorn"},{"seq":52,"at":1798183029050,"type":"CardDrawn","seat":0,"card":"oh-come-on","move":2},{"seq":53,"at":1798183029050,"type":"TurnEnded","seat":0},{"seq":54,"at":1798183029050,"type":"TurnStarted","seat":1},{"seq":55,"at":1798183029117,"type":"CardDrawn","seat":1,"card":"sprinkles","move":1},{"seq":56,"at":1798183029117,"type":"CardDrawn","seat":1,"card":"chilli","move":2},{"seq":57,"at":1798183029117,"type":"TurnEnded","seat":1},{"seq":58,"at":1798183029117,"type":"TurnStarted","seat":2},{"seq":59,"at":1798183029130,"type":"CardPlayed","card":"golden-kernel","seat":2},{"seq":60,"at":1798183029130,"type":"WindowOpened","seats":[0,1]},{"seq":61,"at":1798183029174,"type":"SeatPassed","seat":0},{"seq":62,"at":1798183029202,"type":"SeatPassed","seat":1},{"seq":63,"at":1798183029202,"type":"BucketFilled","seat":2,"card":"golden-kernel"},{"seq":64,"at":1798183029202,"type":"CardDrawn","seat":2,"card":"cheese","move":2},{"seq":65,"at":1798183029202,"type":"TurnEnded","seat":2},{"seq":66,"at":1798183029202,"type":"TurnStarted","seat":0},{"seq":67,"at":1798183029249,"type":"CardPlayed","card":"chocolate","seat":0},{"seq":68,"at":1798183029249,"type":"WindowOpened","seats":[1,2]},{"seq":69,"at":1798183029253,"type":"VetoThrown","seat":2,"card":"not-in-this-cinema"},{"seq":70,"at":1798183029253,"type":"WindowOpened","seats":[0,1]},{"seq":71,"at":1798183029263,"type":"VetoCountered","seat":1,"card":"yes-in-this-one","veto":"not-in-this-cinema"},{"seq":72,"at":1798183029263,"type":"WindowOpened","seats":[1,2]},{"seq":73,"at":1798183029271,"type":"SeatPassed","seat":2},{"seq":74,"at":1798183029334,"type":"SeatPassed","seat":1},{"seq":75,"at":1798183029334,"type":"BucketFilled","seat":0,"card":"chocolate"},{"seq":76,"at":1798183029334,"type":"CardDrawn","seat":0,"card":"dig-the-popper","move":2},{"seq":77,"at":1798183029334,"type":"TurnEnded","seat":0},{"seq":78,"at":1798183029334,"type":"TurnStarted","seat":1},{"seq":79,"at":1798183029428,"type":"CardDrawn","seat":1,"card":"caramel","move":1},{"seq":80,"at":1798183029428,"type":"CardDrawn","seat":1,"card":"caramel","move":2},{"seq":81,"at":1798183029428,"type":"TurnEnded","seat":1},{"seq":82,"at":1798183029428,"type":"TurnStarted","seat":2},{"seq":83,"at":1798183029444,"type":"CardPlayed","card":"cheese","seat":2},{"seq":84,"at":1798183029444,"type":"WindowOpened","seats":[0,1]},{"seq":85,"at":1798183029509,"type":"VetoThrown","seat":0,"card":"hands-off"},{"seq":86,"at":1798183029509,"type":"WindowOpened","seats":[1,2]},{"seq":87,"at":1798183029517,"type":"SeatPassed","seat":2},{"seq":88,"at":1798183029532,"type":"SeatPassed","seat":1},{"seq":89,"at":1798183029532,"type":"MoveStopped","seat":2,"card":"cheese","veto":"hands-off"},{"seq":90,"at":1798183029532,"type":"CardDrawn","seat":2,"card":"butter-smear","move":2},{"seq":91,"at":1798183029532,"type":"TurnEnded","seat":2},{"seq":92,"at":1798183029532,"type":"TurnStarted","seat":0},{"seq":93,"at":1798183029599,"type":"CardPlayed","card":"caramel","seat":0},{"seq":94,"at":1798183029599,"type":"WindowOpened","seats":[1,2]},{"seq":95,"at":1798183029610,"type":"SeatPassed","seat":2},{"seq":96,"at":1798183029634,"type":"SeatPassed","seat":1},{"seq":97,"at":1798183029634,"type":"BucketFilled","seat":0,"card":"caramel"},{"seq":98,"at":1798183029634,"type":"CardDrawn","seat":0,"card":"caramel","move":2},{"seq":99,"at":1798183029634,"type":"TurnEnded","seat":0},{"seq":100,"at":1798183029634,"type":"TurnStarted","seat":1},{"seq":101,"at":1798183029701,"type":"CardPlayed","card":"chilli","seat":1},{"seq":102,"at":1798183029701,"type":"WindowOpened","seats":[0,2]},{"seq":103,"at":1798183029708,"type":"SeatPassed","seat":2},{"seq":104,"at":1798183029767,"type":"SeatPassed","seat":0},{"seq":105,"at":1798183029767,"type":"BucketFilled","seat":1,"card":"chilli"},{"seq":106,"at":1798183029767,"type":"CardDrawn","seat":1,"card":"dig-the-popper","move":2},{"seq":107,"at":1798183029767,"type":"TurnEnded","seat":1},{"seq":108,"at":1798183029767,"type":"TurnStarted","seat":2},{"seq":109,"at":1798183029785,"type":"CardPlayed","card":"sticky-fingers","target":1,"seat":2},{"seq":110,"at":1798183029785,"type":"WindowOpened","seats":[0,1]},{"seq":111,"at":1798183029804,"type":"SeatPassed","seat":1},{"seq":112,"at":1798183029846,"type":"SeatPassed","seat":0},{"seq":113,"at":1798183029846,"type":"CardStolen","seat":2,"from":1,"card":"sprinkles"},{"seq":114,"at":1798183029846,"type":"CardSpent","seat":2,"card":"sticky-fingers"},{"seq":115,"at":1798183029846,"type":"CardDrawn","seat":2,"card":"mega-portion","move":2},{"seq":116,"at":1798183029846,"type":"TurnEnded","seat":2},{"seq":117,"at":1798183029846,"type":"TurnStarted","seat":0},{"seq":118,"at":1798183029920,"type":"FusionDeclared","slots":[1,2],"target":2,"seat":0,"card":"fudge"},{"seq":119,"at":1798183029920,"type":"WindowOpened","seats":[1,2]},{"seq":120,"at":1798183029936,"type":"SeatPassed","seat":2},{"seq":121,"at":1798183029963,"type":"SeatPassed","seat":1},{"seq":122,"at":1798183029963,"type":"FusionCompleted","seat":0,"card":"fudge","slots":[1,2]},{"seq":123,"at":1798183029963,"type":"SeatStalled","seat":2},{"seq":124,"at":1798183029963,"type":"CardDrawn","seat":0,"card":"backstage-pass","move":2},{"seq":125,"at":1798183029963,"type":"TurnEnded","seat":0},{"seq":126,"at":1798183029963,"type":"TurnStarted","seat":1},{"seq":127,"at":1798183030045,"type":"CardPlayed","card":"ushers-broom","slot":1,"seat":1},{"seq":128,"at":1798183030045,"type":"WindowOpened","seats":[0,2]},{"seq":129,"at":1798183030063,"type":"SeatPassed","seat":2},{"seq":130,"at":1798183030132,"type":"SeatPassed","seat":0},{"seq":131,"at":1798183030132,"type":"SlotTrashed","seat":1,"slot":1,"card":"chilli","toppings":[]},{"seq":132,"at":1798183030132,"type":"CardSpent","seat":1,"card":"ushers-broom"},{"seq":133,"at":1798183030132,"type":"CardDrawn","seat":1,"card":"seat-kick","move":2},{"seq":134,"at":1798183030132,"type":"TurnEnded","seat":1},{"seq":135,"at":1798183030132,"type":"TurnStarted","seat":2},{"seq":136,"at":1798183030138,"type":"CardDrawn","seat":2,"card":"seat-kick","move":1},{"seq":137,"at":1798183030138,"type":"CardDrawn","seat":2,"card":"chilli","move":2},{"seq":138,"at":1798183030138,"type":"TurnEnded","seat":2},{"seq":139,"at":1798183030138,"type":"TurnStarted","seat":0},{"seq":140,"at":1798183030226,"type":"CardPlayed","card":"backstage-pass","take":"yes-in-this-one","seat":0},{"seq":141,"at":1798183030226,"type":"WindowOpened","seats":[1,2]},{"seq":142,"at":1798183030238,"type":"SeatPassed","seat":2},{"seq":143,"at":1798183030250,"type":"SeatPassed","seat":1},{"seq":144,"at":1798183030250,"type":"CardSalvaged","seat":0,"card":"yes-in-this-one"},{"seq":145,"at":1798183030250,"type":"CardSpent","seat":0,"card":"backstage-pass"},{"seq":146,"at":1798183030250,"type":"CardDrawn","seat":0,"card":"cheese","move":2},{"seq":147,"at":1798183030250,"type":"TurnEnded","seat":0},{"seq":148,"at":1798183030250,"type":"TurnStarted","seat":1},{"seq":149,"at":1798183030328,"type":"CardPlayed","card":"dig-the-popper","seat":1},{"seq":150,"at":1798183030328,"type":"WindowOpened","seats":[0,2]},{"seq":151,"at":1798183030333,"type":"SeatPassed","seat":2},{"seq":152,"at":1798183030379,"type":"SeatPassed","seat":0},{"seq":153,"at":1798183030379,"type":"CardDug","seat":1,"card":"hands-off"},{"seq":154,"at":1798183030379,"type":"CardDug","seat":1,"card":"burnt-popcorn"},{"seq":155,"at":1798183030379,"type":"CardDug","seat":1,"card":"hands-off"},{"seq":156,"at":1798183030379,"type":"KeepAsked","seat":1},{"seq":157,"at":1798183030398,"type":"CardKept","seat":1,"card":"burnt-popcorn","trashed":["hands-off","hands-off"]},{"seq":158,"at":1798183030398,"type":"CardSpent","seat":1,"card":"dig-the-popper"},{"seq":159,"at":1798183030398,"type":"CardDrawn","seat":1,"card":"dig-the-popper","move":2},{"seq":160,"at":1798183030398,"type":"TurnEnded","seat":1},{"seq":161,"at":1798183030398,"type":"TurnStarted","seat":2},{"seq":162,"at":1798183030403,"type":"CardPlayed","card":"seat-kick","target":0,"seat":2},{"seq":163,"at":1798183030403,"type":"WindowOpened","seats":[0,1]},{"seq":164,"at":1798183030463,"type":"SeatPassed","seat":0},{"seq":165,"at":1798183030489,"type":"SeatPassed","seat":1},{"seq":166,"at":1798183030489,"type":"SlotTrashed","seat":0,"slot":1,"card":"fudge","toppings":[]},{"seq":167,"at":1798183030489,"type":"CardSpent","seat":2,"card":"seat-kick"},{"seq":168,"at":1798183030489,"type":"CardDrawn","seat":2,"card":"sticky-fingers","move":2},{"seq":169,"at":1798183030489,"type":"TurnEnded","seat":2},{"seq":170,"at":1798183030489,"type":"TurnStarted","seat":0},{"seq":171,"at":1798183030541,"type":"CardDrawn","seat":0,"card":"butter","move":1},{"seq":172,"at":1798183030541,"type":"CardDrawn","seat":0,"card":"burnt-popcorn","move":2},{"seq":173,"at":1798183030541,"type":"TurnEnded","seat":0},{"seq":174,"at":1798183030541,"type":"TurnStarted","seat":1},{"seq":175,"at":1798183030558,"type":"CardDrawn","seat":1,"card":"cheese","move":1},{"seq":176,"at":1798183030558,"type":"CardDrawn","seat":1,"card":"mega-portion","move":2},{"seq":177,"at":1798183030558,"type":"DiscardAsked","seat":1},{"seq":178,"at":1798183030621,"type":"CardDiscarded","seat":1,"card":"caramel"},{"seq":179,"at":1798183030621,"type":"DiscardAsked","seat":1},{"seq":180,"at":1798183030684,"type":"CardDiscarded","seat":1,"card":"mega-portion"},{"seq":181,"at":1798183030684,"type":"TurnEnded","seat":1},{"seq":182,"at":1798183030684,"type":"TurnStarted","seat":2},{"seq":183,"at":1798183030690,"type":"CardPlayed","card":"mega-portion","seat":2},{"seq":184,"at":1798183030690,"type":"WindowOpened","seats":[0,1]},{"seq":185,"at":1798183030740,"type":"SeatPassed","seat":0},{"seq":186,"at":1798183030756,"type":"SeatPassed","seat":1},{"seq":187,"at":1798183030756,"type":"BucketFilled","seat":2,"card":"mega-portion"},{"seq":188,"at":1798183030756,"type":"CardDrawn","seat":2,"card":"not-in-this-cinema","move":2},{"seq":189,"at":1798183030756,"type":"TurnEnded","seat":2},{"seq":190,"at":1798183030756,"type":"TurnStarted","seat":0},{"seq":191,"at":1798183030804,"type":"CardDrawn","seat":0,"card":"butter","move":1},{"seq":192,"at":1798183030804,"type":"CardDrawn","seat":0,"card":"butter-smear","move":2},{"seq":193,"at":1798183030804,"type":"DiscardAsked","seat":0},{"seq":194,"at":1798183030863,"type":"CardDiscarded","seat":0,"card":"burnt-popcorn"},{"seq":195,"at":1798183030863,"type":"DiscardAsked","seat":0},{"seq":196,"at":1798183030921,"type":"CardDiscarded","seat":0,"card":"cheese"},{"seq":197,"at":1798183030921,"type":"TurnEnded","seat":0},{"seq":198,"at":1798183030921,"type":"TurnStarted","seat":1},{"seq":199,"at":1798183030942,"type":"CardPlayed","card":"seat-kick","target":2,"seat":1},{"seq":200,"at":1798183030942,"type":"WindowOpened","seats":[0,2]},{"seq":201,"at":1798183030959,"type":"DefenceRaised","seat":2,"card":"butter-smear"},{"seq":202,"at":1798183030959,"type":"WindowOpened","seats":[0,1]},{"seq":203,"at":1798183030995,"type":"SeatPassed","seat":0},{"seq":204,"at":1798183031013,"type":"SeatPassed","seat":1},{"seq":205,"at":1798183031013,"type":"AttackDeflected","seat":2,"card":"butter-smear","target":0},{"seq":206,"at":1798183031013,"type":"WindowOpened","seats":[0,2]},{"seq":207,"at":1798183031017,"type":"SeatPassed","seat":2},{"seq":208,"at":1798183031069,"type":"SeatPassed","seat":0},{"seq":209,"at":1798183031069,"type":"SlotTrashed","seat":0,"slot":0,"card":"caramel","toppings":[]},{"seq":210,"at":1798183031069,"type":"CardSpent","seat":1,"card":"seat-kick"},{"seq":211,"at":1798183031069,"type":"CardDrawn","seat":1,"card":"chocolate","move":2},{"seq":212,"at":1798183031069,"type":"TurnEnded","seat":1},{"seq":213,"at":1798183031069,"type":"TurnStarted","seat":2},{"seq":214,"at":1798183031077,"type":"CardPlayed","card":"chilli","seat":2},{"seq":215,"at":1798183031077,"type":"WindowOpened","seats":[0,1]},{"seq":216,"at":1798183031092,"type":"SeatPassed","seat":1},{"seq":217,"at":1798183031142,"type":"SeatPassed","seat":0},{"seq":218,"at":1798183031142,"type":"BucketFilled","seat":2,"card":"chilli"},{"seq":219,"at":1798183031142,"type":"CardDrawn","seat":2,"card":"oh-come-on","move":2},{"seq":220,"at":1798183031142,"type":"TurnEnded","seat":2},{"seq":221,"at":1798183031142,"type":"TurnStarted","seat":0},{"seq":222,"at":1798183031213,"type":"CardPlayed","card":"butter","seat":0},{"seq":223,"at":1798183031213,"type":"WindowOpened","seats":[1,2]},{"seq":224,"at":1798183031222,"type":"SeatPassed","seat":2},{"seq":225,"at":1798183031236,"type":"SeatPassed","seat":1},{"seq":226,"at":1798183031236,"type":"BucketFilled","seat":0,"card":"butter"},{"seq":227,"at":1798183031236,"type":"CardDrawn","seat":0,"card":"salted","move":2},{"seq":228,"at":1798183031236,"type":"TurnEnded","seat":0},{"seq":229,"at":1798183031236,"type":"TurnStarted","seat":1},{"seq":230,"at":1798183031311,"type":"CardPlayed","card":"cheese","seat":1},{"seq":231,"at":1798183031311,"type":"WindowOpened","seats":[0,2]},{"seq":232,"at":1798183031317,"type":"SeatPassed","seat":2},{"seq":233,"at":1798183031366,"type":"SeatPassed","seat":0},{"seq":234,"at":1798183031366,"type":"BucketFilled","seat":1,"card":"cheese"},{"seq":235,"at":1798183031366,"type":"CardDrawn","seat":1,"card":"yes-in-this-one","move":2},{"seq":236,"at":1798183031366,"type":"TurnEnded","seat":1},{"seq":237,"at":1798183031366,"type":"TurnStarted","seat":2},{"seq":238,"at":1798183031377,"type":"CardPlayed","card":"sprinkles","slot":3,"seat":2},{"seq":239,"at":1798183031377,"type":"WindowOpened","seats":[0,1]},{"seq":240,"at":1798183031388,"type":"SeatPassed","seat":1},{"seq":241,"at":1798183031437,"type":"SeatPassed","seat":0},{"seq":242,"at":1798183031437,"type":"ToppingAdded","seat":2,"card":"sprinkles","slot":3,"onto":"chilli"},{"seq":243,"at":1798183031437,"type":"CardDrawn","seat":2,"card":"oh-come-on","move":2},{"seq":244,"at":1798183031437,"type":"TurnEnded","seat":2},{"seq":245,"at":1798183031437,"type":"TurnStarted","seat":0},{"seq":246,"at":1798183031489,"type":"CardPlayed","card":"dig-the-popper","seat":0},{"seq":247,"at":1798183031489,"type":"WindowOpened","seats":[1,2]},{"seq":248,"at":1798183031502,"type":"SeatPassed","seat":2},{"seq":249,"at":1798183031520,"type":"SeatPassed","seat":1},{"seq":250,"at":1798183031520,"type":"CardDug","seat":0,"card":"butter"},{"seq":251,"at":1798183031520,"type":"CardDug","seat":0,"card":"not-in-this-cinema"},{"seq":252,"at":1798183031520,"type":"CardDug","seat":0,"card":"butter-extinguisher"},{"seq":253,"at":1798183031520,"type":"KeepAsked","seat":0},{"seq":254,"at":1798183031566,"type":"CardKept","seat":0,"card":"not-in-this-cinema","trashed":["butter","butter-extinguisher"]},{"seq":255,"at":1798183031566,"type":"CardSpent","seat":0,"card":"dig-the-popper"},{"seq":256,"at":1798183031566,"type":"CardDrawn","seat":0,"card":"salted","move":2},{"seq":257,"at":1798183031566,"type":"DiscardAsked","seat":0},{"seq":258,"at":1798183031621,"type":"CardDiscarded","seat":0,"card":"butter-smear"},{"seq":259,"at":1798183031621,"type":"TurnEnded","seat":0},{"seq":260,"at":1798183031621,"type":"TurnStarted","seat":1},{"seq":261,"at":1798183031642,"type":"CardPlayed","card":"caramel","seat":1},{"seq":262,"at":1798183031642,"type":"WindowOpened","seats":[0,2]},{"seq":263,"at":1798183031654,"type":"SeatPassed","seat":2},{"seq":264,"at":1798183031693,"type":"VetoThrown","seat":0,"card":"not-in-this-cinema"},{"seq":265,"at":1798183031693,"type":"WindowOpened","seats":[1,2]},{"seq":266,"at":1798183031706,"type":"SeatPassed","seat":2},{"seq":267,"at":1798183031726,"type":"VetoCountered","seat":1,"card":"yes-in-this-one","veto":"not-in-this-cinema"},{"seq":268,"at":1798183031726,"type":"WindowOpened","seats":[0,2]},{"seq":269,"at":1798183031733,"type":"SeatPassed","seat":2},{"seq":270,"at":1798183031782,"type":"SeatPassed","seat":0},{"seq":271,"at":1798183031782,"type":"BucketFilled","seat":1,"card":"caramel"},{"seq":272,"at":1798183031782,"type":"CardDrawn","seat":1,"card":"ushers-broom","move":2},{"seq":273,"at":1798183031782,"type":"TurnEnded","seat":1},{"seq":274,"at":1798183031782,"type":"TurnStarted","seat":2},{"seq":275,"at":1798183031794,"type":"CardPlayed","card":"sticky-fingers","target":1,"seat":2},{"seq":276,"at":1798183031794,"type":"WindowOpened","seats":[0,1]},{"seq":277,"at":1798183031820,"type":"SeatPassed","seat":1},{"seq":278,"at":1798183031873,"type":"SeatPassed","seat":0},{"seq":279,"at":1798183031873,"type":"CardStolen","seat":2,"from":1,"card":"ushers-broom"},{"seq":280,"at":1798183031873,"type":"CardSpent","seat":2,"card":"sticky-fingers"},{"seq":281,"at":1798183031873,"type":"CardDrawn","seat":2,"card":"not-in-this-cinema","move":2},{"seq":282,"at":1798183031873,"type":"TurnEnded","seat":2},{"seq":283,"at":1798183031873,"type":"TurnStarted","seat":0},{"seq":284,"at":1798183031948,"type":"CardPlayed","card":"salted","seat":0},{"seq":285,"at":1798183031948,"type":"WindowOpened","seats":[1,2]},{"seq":286,"at":1798183031964,"type":"VetoThrown","seat":2,"card":"not-in-this-cinema"},{"seq":287,"at":1798183031964,"type":"WindowOpened","seats":[0,1]},{"seq":288,"at":1798183031981,"type":"SeatPassed","seat":1},{"seq":289,"at":1798183032039,"type":"SeatPassed","seat":0},{"seq":290,"at":1798183032039,"type":"MoveStopped","seat":0,"card":"salted","veto":"not-in-this-cinema"},{"seq":291,"at":1798183032039,"type":"CardDrawn","seat":0,"card":"ushers-broom","move":2},{"seq":292,"at":1798183032039,"type":"TurnEnded","seat":0},{"seq":293,"at":1798183032039,"type":"TurnStarted","seat":1},{"seq":294,"at":1798183032055,"type":"CardPlayed","card":"burnt-popcorn","target":2,"seat":1},{"seq":295,"at":1798183032055,"type":"WindowOpened","seats":[0,2]},{"seq":296,"at":1798183032062,"type":"DefenceRaised","seat":2,"card":"butter-smear"},{"seq":297,"at":1798183032062,"type":"WindowOpened","seats":[0,1]},{"seq":298,"at":1798183032122,"type":"SeatPassed","seat":0},{"seq":299,"at":1798183032138,"type":"SeatPassed","seat":1},{"seq":300,"at":1798183032138,"type":"AttackDeflected","seat":2,"card":"butter-smear","target":0},{"seq":301,"at":1798183032138,"type":"WindowOpened","seats":[0,2]},{"seq":302,"at":1798183032145,"type":"SeatPassed","seat":2},{"seq":303,"at":1798183032205,"type":"SeatPassed","seat":0},{"seq":304,"at":1798183032205,"type":"BucketFilled","seat":0,"card":"burnt-popcorn"},{"seq":305,"at":1798183032205,"type":"CardDrawn","seat":1,"card":"burnt-popcorn","move":2},{"seq":306,"at":1798183032205,"type":"TurnEnded","seat":1},{"seq":307,"at":1798183032205,"type":"TurnStarted","seat":2},{"seq":308,"at":1798183032211,"type":"CardDrawn","seat":2,"card":"truffle","move":1},{"seq":309,"at":1798183032211,"type":"CardDrawn","seat":2,"card":"salted","move":2},{"seq":310,"at":1798183032211,"type":"TurnEnded","seat":2},{"seq":311,"at":1798183032211,"type":"TurnStarted","seat":0},{"seq":312,"at":1798183032275,"type":"CardPlayed","card":"caramel","seat":0},{"seq":313,"at":1798183032275,"type":"WindowOpened","seats":[1,2]},{"seq":314,"at":1798183032282,"type":"SeatPassed","seat":2},{"seq":315,"at":1798183032296,"type":"SeatPassed","seat":1},{"seq":316,"at":1798183032296,"type":"BucketFilled","seat":0,"card":"caramel"},{"seq":317,"at":1798183032296,"type":"CardDrawn","seat":0,"card":"burnt-popcorn","move":2},{"seq":318,"at":1798183032296,"type":"TurnEnded","seat":0},{"seq":319,"at":1798183032296,"type":"TurnStarted","seat":1},{"seq":320,"at":1798183032372,"type":"CardDrawn","seat":1,"card":"mega-portion","move":1},{"seq":321,"at":1798183032372,"type":"CardDrawn","seat":1,"card":"salted","move":2},{"seq":322,"at":1798183032372,"type":"TurnEnded","seat":1},{"seq":323,"at":1798183032372,"type":"TurnStarted","seat":2},{"seq":324,"at":1798183032381,"type":"CardPlayed","card":"truffle","seat":2},{"seq":325,"at":1798183032381,"type":"WindowOpened","seats":[0,1]},{"seq":326,"at":1798183032442,"type":"SeatPassed","seat":0},{"seq":327,"at":1798183032458,"type":"SeatPassed","seat":1},{"seq":328,"at":1798183032458,"type":"BucketFilled","seat":2,"card":"truffle"},{"seq":329,"at":1798183032458,"type":"MatchWon","by":"points","winners":[2],"places":[2,2,1]}],"attempts":[{"seat":2,"command":{"type":"play","card":"butter"},"prompt":"1","node":"un66j9tjjvckju5p","arrivedAt":1798183028361,"outcome":"accepted"},{"seat":1,"command":{"type":"draw"},"prompt":"0","node":"un66j9tjjvckju5p","arrivedAt":1798183028488,"outcome":"stale"},{"seat":0,"command":{"type":"pass"},"prompt":"2","node":"un66j9tjjvckju5p","arrivedAt":1798183028536,"outcome":"accepted"},{"seat":1,"command":{"type":"veto","card":"hands-off"},"prompt":"2","node":"un66j9tjjvckju5p","arrivedAt":1798183028557,"outcome":"accepted"},{"seat":2,"command":{"type":"pass"},"prompt":"3","node":"un66j9tjjvckju5p","arrivedAt":1798183028567,"outcome":"accepted"},{"seat":0,"command":{"type":"pass"},"prompt":"3","node":"un66j9tjjvckju5p","arrivedAt":1798183028612,"outcome":"accepted"},{"seat":0,"command":{"type":"play","card":"caramel"},"prompt":"4","node":"un66j9tjjvckju5p","arrivedAt":1798183028671,"outcome":"accepted"},{"seat":2,"command":{"type":"pass"},"prompt":"5","node":"un66j9tjjvckju5p","arrivedAt":1798183028684,"outcome":"accepted"},{"seat":1,"command":{"type":"pass"},"prompt":"5","node":"un66j9tjjvckju5p","arrivedAt":1798183028703,"outcome":"accepted"},{"seat":1,"command":{"type":"play","card":"chilli"},"prompt":"6","node":"un66j9tjjvckju5p","arrivedAt":1798183028777,"outcome":"accepted"},{"seat":2,"command":{"type":"pass"},"prompt":"7","node":"un66j9tjjvckju5p","arrivedAt":1798183028792,"outcome":"accepted"},{"seat":0,"command":{"type":"veto","card":"hands-off"},"prompt":"7","node":"un66j9tjjvckju5p","arrivedAt":1798183028846,"outcome":"accepted"},{"seat":2,"command":{"type":"pass"},"prompt":"8","node":"un66j9tjjvckju5p","arrivedAt":1798183028855,"outcome":"accepted"},{"seat":1,"command":{"type":"pass"},"prompt":"8","node":"un66j9tjjvckju5p","arrivedAt":1798183028867,"outcome":"accepted"},{"seat":2,"command":{"type":"play","card":"chilli"},"prompt":"9","node":"un66j9tjjvckju5p","arrivedAt":1798183028876,"outcome":"accepted"},{"seat":0,"command":{"type":"pass"},"prompt":"10","node":"un66j9tjjvckju5p","arrivedAt":1798183028919,"outcome":"accepted"},{"seat":1,"command":{"type":"pass"},"prompt":"10","node":"un66j9tjjvckju5p","arrivedAt":1798183028953,"outcome":"accepted"},{"seat":0,"command":{"type":"play","card":"burnt-popcorn","target":1},"prompt":"11","node":"un66j9tjjvckju5p","arrivedAt":1798183029012,"outcome":"accepted"},{"seat":2,"command":{"type":"pass"},"prompt":"12","node":"un66j9tjjvckju5p","arrivedAt":1798183029025,"outcome":"accepted"},{"seat":1,"command":{"type":"pass"},"prompt":"12","node":"un66j9tjjvckju5p","arrivedAt":1798183029050,"outcome":"accepted"},{"seat":1,"command":{"type":"draw"},"prompt":"13","node":"un66j9tjjvckju5p","arrivedAt":1798183029117,"outcome":"accepted"},{"seat":2,"command":{"type":"play","card":"golden-kernel"},"prompt":"14","node":"un66j9tjjvckju5p","arrivedAt":1798183029129,"outcome":"accepted"},{"seat":0,"command":{"type":"pass"},"prompt":"15","node":"un66j9tjjvckju5p","arrivedAt":1798183029174,"outcome":"accepted"},{"seat":1,"command":{"type":"pass"},"prompt":"15","node":"un66j9tjjvckju5p","arrivedAt":1798183029202,"outcome":"accepted"},{"seat":0,"command":{"type":"play","card":"chocolate"},"prompt":"16","node":"un66j9tjjvckju5p","arrivedAt":1798183029249,"outcome":"accepted"},{"seat":2,"command":{"type":"veto","card":"not-in-this-cinema"},"prompt":"17","node":"un66j9tjjvckju5p","arrivedAt":1798183029253,"outcome":"accepted"},{"seat":1,"command":{"type":"counter","card":"yes-in-this-one"},"prompt":"18","node":"un66j9tjjvckju5p","arrivedAt":1798183029263,"outcome":"accepted"},{"seat":2,"command":{"type":"pass"},"prompt":"19","node":"un66j9tjjvckju5p","arrivedAt":1798183029271,"outcome":"accepted"},{"seat":1,"command":{"type":"pass"},"prompt":"19","node":"un66j9tjjvckju5p","arrivedAt":1798183029334,"outcome":"accepted"},{"seat":1,"command":{"type":"draw"},"prompt":"20","node":"un66j9tjjvckju5p","arrivedAt":1798183029428,"outcome":"accepted"},{"seat":2,"command":{"type":"play","card":"cheese"},"prompt":"21","node":"un66j9tjjvckju5p","arrivedAt":1798183029436,"outcome":"accepted"},{"seat":0,"command":{"type":"veto","card":"hands-off"},"prompt":"22","node":"un66j9tjjvckju5p","arrivedAt":1798183029509,"outcome":"accepted"},{"seat":2,"command":{"type":"pass"},"prompt":"23","node":"un66j9tjjvckju5p","arrivedAt":1798183029517,"outcome":"accepted"},{"seat":1,"command":{"type":"pass"},"prompt":"23","node":"un66j9tjjvckju5p","arrivedAt":1798183029532,"outcome":"accepted"},{"seat":0,"command":{"type":"play","card":"caramel"},"prompt":"24","node":"un66j9tjjvckju5p","arrivedAt":1798183029599,"outcome":"accepted"},{"seat":2,"command":{"type":"pass"},"prompt":"25","node":"un66j9tjjvckju5p","arrivedAt":1798183029609,"outcome":"accepted"},{"seat":1,"command":{"type":"pass"},"prompt":"25","node":"un66j9tjjvckju5p","arrivedAt":1798183029634,"outcome":"accepted"},{"seat":1,"command":{"type":"play","card":"chilli"},"prompt":"26","node":"un66j9tjjvckju5p","arrivedAt":1798183029701,"outcome":"accepted"},{"seat":2,"command":{"type":"pass"},"prompt":"27","node":"un66j9tjjvckju5p","arrivedAt":1798183029705,"outcome":"accepted"},{"seat":0,"command":{"type":"pass"},"prompt":"27","node":"un66j9tjjvckju5p","arrivedAt":1798183029767,"outcome":"accepted"},{"seat":2,"command":{"type":"play","card":"sticky-fingers","target":1},"prompt":"28","node":"un66j9tjjvckju5p","arrivedAt":1798183029778,"outcome":"accepted"},{"seat":1,"command":{"type":"pass"},"prompt":"29","node":"un66j9tjjvckju5p","arrivedAt":1798183029804,"outcome":"accepted"},{"seat":0,"command":{"type":"pass"},"prompt":"29","node":"un66j9tjjvckju5p","arrivedAt":1798183029846,"outcome":"accepted"},{"seat":0,"command":{"type":"fuse","fusion":"fudge","slots":[1,2],"target":2},"prompt":"30","node":"un66j9tjjvckju5p","arrivedAt":1798183029920,"outcome":"accepted"},{"seat":2,"command":{"type":"pass"},"prompt":"31","node":"un66j9tjjvckju5p","arrivedAt":1798183029935,"outcome":"accepted"},{"seat":1,"command":{"type":"pass"},"prompt":"31","node":"un66j9tjjvckju5p","arrivedAt":1798183029963,"outcome":"accepted"},{"seat":1,"command":{"type":"play","card":"ushers-broom","slot":1},"prompt":"32","node":"un66j9tjjvckju5p","arrivedAt":1798183030045,"outcome":"accepted"},{"seat":2,"command":{"type":"pass"},"prompt":"33","node":"un66j9tjjvckju5p","arrivedAt":1798183030063,"outcome":"accepted"},{"seat":0,"command":{"type":"pass"},"prompt":"33","node":"un66j9tjjvckju5p","arrivedAt":1798183030132,"outcome":"accepted"},{"seat":2,"command":{"type":"draw"},"prompt":"34","node":"un66j9tjjvckju5p","arrivedAt":1798183030137,"outcome":"accepted"},{"seat":0,"command":{"type":"play","card":"backstage-pass","take":"yes-in-this-one"},"prompt":"35","node":"un66j9tjjvckju5p","arrivedAt":1798183030226,"outcome":"accepted"},{"seat":2,"command":{"type":"pass"},"prompt":"36","node":"un66j9tjjvckju5p","arrivedAt":1798183030237,"outcome":"accepted"},{"seat":1,"command":{"type":"pass"},"prompt":"36","node":"un66j9tjjvckju5p","arrivedAt":1798183030250,"outcome":"accepted"},{"seat":1,"command":{"type":"play","card":"dig-the-popper"},"prompt":"37","node":"un66j9tjjvckju5p","arrivedAt":1798183030328,"outcome":"accepted"},{"seat":2,"command":{"type":"pass"},"prompt":"38","node":"un66j9tjjvckju5p","arrivedAt":1798183030333,"outcome":"accepted"},{"seat":0,"command":{"type":"pass"},"prompt":"38","node":"un66j9tjjvckju5p","arrivedAt":1798183030379,"outcome":"accepted"},{"seat":1,"command":{"type":"keep","card":"burnt-popcorn"},"prompt":"39","node":"un66j9tjjvckju5p","arrivedAt":1798183030398,"outcome":"accepted"},{"seat":2,"command":{"type":"play","card":"seat-kick","target":0},"prompt":"40","node":"un66j9tjjvckju5p","arrivedAt":1798183030402,"outcome":"accepted"},{"seat":0,"command":{"type":"pass"},"prompt":"41","node":"un66j9tjjvckju5p","arrivedAt":1798183030463,"outcome":"accepted"},{"seat":1,"command":{"type":"pass"},"prompt":"41","node":"un66j9tjjvckju5p","arrivedAt":1798183030489,"outcome":"accepted"},{"seat":0,"command":{"type":"draw"},"prompt":"42","node":"un66j9tjjvckju5p","arrivedAt":1798183030541,"outcome":"accepted"},{"seat":1,"command":{"type":"draw"},"prompt":"43","node":"un66j9tjjvckju5p","arrivedAt":1798183030558,"outcome":"accepted"},{"seat":1,"command":{"type":"discard","card":"caramel"},"prompt":"44","node":"un66j9tjjvckju5p","arrivedAt":1798183030621,"outcome":"accepted"},{"seat":1,"command":{"type":"discard","card":"mega-portion"},"prompt":"45","node":"un66j9tjjvckju5p","arrivedAt":1798183030684,"outcome":"accepted"},{"seat":2,"command":{"type":"play","card":"mega-portion"},"prompt":"46","node":"un66j9tjjvckju5p","arrivedAt":1798183030689,"outcome":"accepted"},{"seat":0,"command":{"type":"pass"},"prompt":"47","node":"un66j9tjjvckju5p","arrivedAt":1798183030740,"outcome":"accepted"},{"seat":1,"command":{"type":"pass"},"prompt":"47","node":"un66j9tjjvckju5p","arrivedAt":1798183030756,"outcome":"accepted"},{"seat":0,"command":{"type":"draw"},"prompt":"48","node":"un66j9tjjvckju5p","arrivedAt":1798183030804,"outcome":"accepted"},{"seat":0,"command":{"type":"discard","card":"burnt-popcorn"},"prompt":"49","node":"un66j9tjjvckju5p","arrivedAt":1798183030863,"outcome":"accepted"},{"seat":0,"command":{"type":"discard","card":"cheese"},"prompt":"50","node":"un66j9tjjvckju5p","arrivedAt":1798183030921,"outcome":"accepted"},{"seat":1,"command":{"type":"play","card":"seat-kick","target":2},"prompt":"51","node":"un66j9tjjvckju5p","arrivedAt":1798183030942,"outcome":"accepted"},{"seat":2,"command":{"type":"defend","card":"butter-smear"},"prompt":"52","node":"un66j9tjjvckju5p","arrivedAt":1798183030953,"outcome":"accepted"},{"seat":0,"command":{"type":"pass"},"prompt":"53","node":"un66j9tjjvckju5p","arrivedAt":1798183030995,"outcome":"accepted"},{"seat":1,"command":{"type":"pass"},"prompt":"53","node":"un66j9tjjvckju5p","arrivedAt":1798183031013,"outcome":"accepted"},{"seat":2,"command":{"type":"pass"},"prompt":"54","node":"un66j9tjjvckju5p","arrivedAt":1798183031017,"outcome":"accepted"},{"seat":0,"command":{"type":"pass"},"prompt":"54","node":"un66j9tjjvckju5p","arrivedAt":1798183031069,"outcome":"accepted"},{"seat":2,"command":{"type":"play","card":"chilli"},"prompt":"55","node":"un66j9tjjvckju5p","arrivedAt":1798183031076,"outcome":"accepted"},{"seat":1,"command":{"type":"pass"},"prompt":"56","node":"un66j9tjjvckju5p","arrivedAt":1798183031092,"outcome":"accepted"},{"seat":0,"command":{"type":"pass"},"prompt":"56","node":"un66j9tjjvckju5p","arrivedAt":1798183031142,"outcome":"accepted"},{"seat":0,"command":{"type":"play","card":"butter"},"prompt":"57","node":"un66j9tjjvckju5p","arrivedAt":1798183031213,"outcome":"accepted"},{"seat":2,"command":{"type":"pass"},"prompt":"58","node":"un66j9tjjvckju5p","arrivedAt":1798183031216,"outcome":"accepted"},{"seat":1,"command":{"type":"pass"},"prompt":"58","node":"un66j9tjjvckju5p","arrivedAt":1798183031236,"outcome":"accepted"},{"seat":1,"command":{"type":"play","card":"cheese"},"prompt":"59","node":"un66j9tjjvckju5p","arrivedAt":1798183031311,"outcome":"accepted"},{"seat":2,"command":{"type":"pass"},"prompt":"60","node":"un66j9tjjvckju5p","arrivedAt":1798183031316,"outcome":"accepted"},{"seat":0,"command":{"type":"pass"},"prompt":"60","node":"un66j9tjjvckju5p","arrivedAt":1798183031366,"outcome":"accepted"},{"seat":2,"command":{"type":"play","card":"sprinkles","slot":3},"prompt":"61","node":"un66j9tjjvckju5p","arrivedAt":1798183031376,"outcome":"accepted"},{"seat":1,"command":{"type":"pass"},"prompt":"62","node":"un66j9tjjvckju5p","arrivedAt":1798183031388,"outcome":"accepted"},{"seat":0,"command":{"type":"pass"},"prompt":"62","node":"un66j9tjjvckju5p","arrivedAt":1798183031437,"outcome":"accepted"},{"seat":0,"command":{"type":"play","card":"dig-the-popper"},"prompt":"63","node":"un66j9tjjvckju5p","arrivedAt":1798183031489,"outcome":"accepted"},{"seat":2,"command":{"type":"pass"},"prompt":"64","node":"un66j9tjjvckju5p","arrivedAt":1798183031502,"outcome":"accepted"},{"seat":1,"command":{"type":"pass"},"prompt":"64","node":"un66j9tjjvckju5p","arrivedAt":1798183031520,"outcome":"accepted"},{"seat":0,"command":{"type":"keep","card":"not-in-this-cinema"},"prompt":"65","node":"un66j9tjjvckju5p","arrivedAt":1798183031566,"outcome":"accepted"},{"seat":0,"command":{"type":"discard","card":"butter-smear"},"prompt":"66","node":"un66j9tjjvckju5p","arrivedAt":1798183031621,"outcome":"accepted"},{"seat":1,"command":{"type":"play","card":"caramel"},"prompt":"67","node":"un66j9tjjvckju5p","arrivedAt":1798183031642,"outcome":"accepted"},{"seat":2,"command":{"type":"pass"},"prompt":"68","node":"un66j9tjjvckju5p","arrivedAt":1798183031653,"outcome":"accepted"},{"seat":0,"command":{"type":"veto","card":"not-in-this-cinema"},"prompt":"68","node":"un66j9tjjvckju5p","arrivedAt":1798183031693,"outcome":"accepted"},{"seat":2,"command":{"type":"pass"},"prompt":"69","node":"un66j9tjjvckju5p","arrivedAt":1798183031706,"outcome":"accepted"},{"seat":1,"command":{"type":"counter","card":"yes-in-this-one"},"prompt":"69","node":"un66j9tjjvckju5p","arrivedAt":1798183031726,"outcome":"accepted"},{"seat":2,"command":{"type":"pass"},"prompt":"70","node":"un66j9tjjvckju5p","arrivedAt":1798183031733,"outcome":"accepted"},{"seat":0,"command":{"type":"pass"},"prompt":"70","node":"un66j9tjjvckju5p","arrivedAt":1798183031782,"outcome":"accepted"},{"seat":2,"command":{"type":"play","card":"sticky-fingers","target":1},"prompt":"71","node":"un66j9tjjvckju5p","arrivedAt":1798183031793,"outcome":"accepted"},{"seat":1,"command":{"type":"pass"},"prompt":"72","node":"un66j9tjjvckju5p","arrivedAt":1798183031820,"outcome":"accepted"},{"seat":0,"command":{"type":"pass"},"prompt":"72","node":"un66j9tjjvckju5p","arrivedAt":1798183031873,"outcome":"accepted"},{"seat":0,"command":{"type":"play","card":"salted"},"prompt":"73","node":"un66j9tjjvckju5p","arrivedAt":1798183031948,"outcome":"accepted"},{"seat":2,"command":{"type":"veto","card":"not-in-this-cinema"},"prompt":"74","node":"un66j9tjjvckju5p","arrivedAt":1798183031964,"outcome":"accepted"},{"seat":1,"command":{"type":"pass"},"prompt":"75","node":"un66j9tjjvckju5p","arrivedAt":1798183031981,"outcome":"accepted"},{"seat":0,"command":{"type":"pass"},"prompt":"75","node":"un66j9tjjvckju5p","arrivedAt":1798183032039,"outcome":"accepted"},{"seat":1,"command":{"type":"play","card":"burnt-popcorn","target":2},"prompt":"76","node":"un66j9tjjvckju5p","arrivedAt":1798183032055,"outcome":"accepted"},{"seat":2,"command":{"type":"defend","card":"butter-smear"},"prompt":"77","node":"un66j9tjjvckju5p","arrivedAt":1798183032062,"outcome":"accepted"},{"seat":0,"command":{"type":"pass"},"prompt":"78","node":"un66j9tjjvckju5p","arrivedAt":1798183032122,"outcome":"accepted"},{"seat":1,"command":{"type":"pass"},"prompt":"78","node":"un66j9tjjvckju5p","arrivedAt":1798183032138,"outcome":"accepted"},{"seat":2,"command":{"type":"pass"},"prompt":"79","node":"un66j9tjjvckju5p","arrivedAt":1798183032144,"outcome":"accepted"},{"seat":0,"command":{"type":"pass"},"prompt":"79","node":"un66j9tjjvckju5p","arrivedAt":1798183032205,"outcome":"accepted"},{"seat":2,"command":{"type":"draw"},"prompt":"80","node":"un66j9tjjvckju5p","arrivedAt":1798183032211,"outcome":"accepted"},{"seat":0,"command":{"type":"play","card":"caramel"},"prompt":"81","node":"un66j9tjjvckju5p","arrivedAt":1798183032275,"outcome":"accepted"},{"seat":2,"command":{"type":"pass"},"prompt":"82","node":"un66j9tjjvckju5p","arrivedAt":1798183032281,"outcome":"accepted"},{"seat":1,"command":{"type":"pass"},"prompt":"82","node":"un66j9tjjvckju5p","arrivedAt":1798183032296,"outcome":"accepted"},{"seat":1,"command":{"type":"draw"},"prompt":"83","node":"un66j9tjjvckju5p","arrivedAt":1798183032372,"outcome":"accepted"},{"seat":2,"command":{"type":"play","card":"truffle"},"prompt":"84","node":"un66j9tjjvckju5p","arrivedAt":1798183032379,"outcome":"accepted"},{"seat":0,"command":{"type":"pass"},"prompt":"85","node":"un66j9tjjvckju5p","arrivedAt":1798183032442,"outcome":"accepted"},{"seat":1,"command":{"type":"pass"},"prompt":"85","node":"un66j9tjjvckju5p","arrivedAt":1798183032458,"outcome":"accepted"}],"attemptsLeftOut":0,"key":"b6f3e11d2e4cfeddc4582696c18ae3b429f34884fcc1374a615352a887239472","signature":"fe1b626e061beaf07280fca5ffa4b55d30166cbe46bf5468793ae01d21ed330648d685e24c8d7d825f797223212df44f9bdeb4d50f5c6669f4db3e5a53e8900b"}');
INSERT INTO public.records VALUES ('shpw4fcu7srnr9ns', '{"format":1,"match":"shpw4fcu7srnr9ns","game":"happy-hour","rulesVersion":1,"ranked":false,"clock":{"moveMs":86400000,"windowMs":60000,"sealed":false,"botMs":0},"seats":[{"bot":null},{"bot":null},{"bot":"normal"}],"cardSet":"2284a00d355041cca03e5b8290c39482e5b95ad978608753ff514e8debb060fe","cards":[{"id":"pizza","kind":"main","count":3,"points":2,"damage":{"heart":1,"liver":0,"stomach":1,"star":0},"effect":"banquet","names":{"en":"Pizza","pl":"Pizza","pt":"Pizza"},"fromRulebook":["name","kind","effect"]},{"id":"feijoada","kind":"main","count":3,"points":4,"damage":{"heart":1,"liver":0,"stomach":2,"star":1},"effect":null,"names":{"en":"Feijoada","pl":"Feijoada","pt":"Feijoada"},"fromRulebook":[]},{"id":"picanha","kind":"main","count":3,"points":3,"damage":{"heart":2,"liver":0,"stomach":0,"star":0},"effect":null,"names":{"en":"Picanha Steak","pl":"Stek Picanha","pt":"Picanha"},"fromRulebook":[]},{"id":"x-tudo","kind":"main","count":3,"points":4,"damage":{"heart":2,"liver":1,"stomach":1,"star":0},"effect":null,"names":{"en":"Everything Burger","pl":"Burger ze Wszystkim","pt":"X-Tudo"},"fromRulebook":[]},{"id":"figado-acebolado","kind":"main","count":3,"points":3,"damage":{"heart":0,"liver":1,"stomach":0,"star":1},"effect":null,"names":{"en":"Liver and Onions","pl":"Wątróbka z Cebulą","pt":"Fígado Acebolado"},"fromRulebook":[]},{"id":"calabresa","kind":"portion","count":4,"points":2,"damage":{"heart":1,"liver":0,"stomach":0,"star":0},"effect":null,"names":{"en":"Calabresa Sausage","pl":"Kiełbasa Calabresa","pt":"Calabresa"},"fromRulebook":["name","kind","effect"]},{"id":"pastel","kind":"portion","count":4,"points":2,"damage":{"heart":0,"liver":0,"stomach":1,"star":0},"effect":null,"names":{"en":"Fried Pastel","pl":"Smażony Pastel","pt":"Pastel"},"fromRulebook":["name","kind","effect"]},{"id":"bacon","kind":"side","count":4,"points":1,"damage":{"heart":1,"liver":0,"stomach":0,"star":0},"effect":"irresistible","names":{"en":"Bacon","pl":"Boczek","pt":"Bacon"},"fromRulebook":["name","kind","effect"]},{"id":"batata-frita","kind":"side","count":4,"points":1,"damage":{"heart":1,"liver":0,"stomach":0,"star":0},"effect":null,"names":{"en":"Chips","pl":"Frytki","pt":"Batata Frita"},"fromRulebook":[]},{"id":"farofa","kind":"side","count":4,"points":1,"damage":{"heart":0,"liver":0,"stomach":1,"star":0},"effect":null,"names":{"en":"Farofa","pl":"Farofa","pt":"Farofa"},"fromRulebook":[]},{"id":"torresmo","kind":"side","count":3,"points":2,"damage":{"heart":1,"liver":0,"stomach":1,"star":0},"effect":null,"names":{"en":"Pork Scratchings","pl":"Skwarki","pt":"Torresmo"},"fromRulebook":[]},{"id":"pimenta","kind":"side","count":4,"points":2,"damage":{"heart":0,"liver":0,"stomach":0,"star":1},"effect":null,"names":{"en":"Hot Sauce","pl":"Ostry Sos","pt":"Pimenta"},"fromRulebook":[]},{"id":"ovo-colorido","kind":"side","count":3,"points":1,"damage":{"heart":0,"liver":0,"stomach":1,"star":0},"effect":null,"names":{"en":"Pickled Egg","pl":"Jajko Marynowane","pt":"Ovo Colorido"},"fromRulebook":[]},{"id":"vinagrete","kind":"side","count":3,"points":1,"damage":{"heart":0,"liver":0,"stomach":0,"star":0},"effect":null,"names":{"en":"Vinaigrette","pl":"Winegret","pt":"Vinagrete"},"fromRulebook":[]},{"id":"cerveja","kind":"drink","count":6,"points":1,"damage":{"heart":0,"liver":1,"stomach":0,"star":0},"effect":null,"names":{"en":"Beer","pl":"Piwo","pt":"Cerveja"},"fromRulebook":[]},{"id":"caipirinha","kind":"drink","count":4,"points":2,"damage":{"heart":0,"liver":2,"stomach":0,"star":0},"effect":null,"names":{"en":"Caipirinha","pl":"Caipirinha","pt":"Caipirinha"},"fromRulebook":[]},{"id":"cachaca","kind":"drink","count":3,"points":3,"damage":{"heart":0,"liver":3,"stomach":0,"star":0},"effect":null,"names":{"en":"Cachaça","pl":"Cachaça","pt":"Cachaça"},"fromRulebook":[]},{"id":"refrigerante","kind":"drink","count":3,"points":1,"damage":{"heart":0,"liver":0,"stomach":1,"star":0},"effect":null,"names":{"en":"Fizzy Drink","pl":"Oranżada","pt":"Refrigerante"},"fromRulebook":[]},{"id":"pudim","kind":"dessert","count":4,"points":1,"damage":{"heart":0,"liver":1,"stomach":0,"star":0},"effect":null,"names":{"en":"Flan","pl":"Pudim","pt":"Pudim"},"fromRulebook":[]},{"id":"brigadeiro","kind":"dessert","count":4,"points":2,"damage":{"heart":0,"liver":0,"stomach":1,"star":0},"effect":null,"names":{"en":"Brigadeiro","pl":"Brigadeiro","pt":"Brigadeiro"},"fromRulebook":[]},{"id":"doce-de-ameixa","kind":"dessert","count":3,"points":2,"damage":{"heart":0,"liver":0,"stomach":0,"star":1},"effect":null,"names":{"en":"Prune Compote","pl":"Kompot Śliwkowy","pt":"Doce de Ameixa"},"fromRulebook":[]},{"id":"water","kind":"water","count":5,"points":0,"damage":{"heart":0,"liver":0,"stomach":0,"star":0},"effect":null,"names":{"en":"Water","pl":"Woda","pt":"Água"},"fromRulebook":["name","kind","effect"]},{"id":"friend","kind":"friend","count":4,"points":0,"damage":{"heart":0,"liver":0,"stomach":0,"star":0},"effect":null,"names":{"en":"Can I Bring a Friend?","pl":"Mogę Kogoś Zabrać?","pt":"Posso Chamar um(a) Amigo(a)?"},"fromRulebook":["name","kind","effect"]},{"id":"salad","kind":"salad","count":6,"points":0,"damage":{"heart":0,"liver":0,"stomach":0,"star":0},"effect":null,"names":{"en":"Salad","pl":"Sałatka","pt":"Salada"},"fromRulebook":["name","kind","effect"]},{"id":"vomitol","kind":"remedy","count":1,"points":0,"damage":{"heart":0,"liver":0,"stomach":1,"star":0},"effect":"purge","names":{"en":"Vomitol","pl":"Vomitol","pt":"Vomitol"},"fromRulebook":["name","kind","count","effect","damage"]},{"id":"figonovon","kind":"remedy","count":1,"points":0,"damage":{"heart":0,"liver":0,"stomach":2,"star":0},"effect":"shield-liver","names":{"en":"Figonovon","pl":"Figonovon","pt":"Figonovon"},"fromRulebook":["name","kind","count","effect","damage"]},{"id":"buscazia","kind":"remedy","count":1,"points":0,"damage":{"heart":0,"liver":0,"stomach":0,"star":0},"effect":"shield-heart","names":{"en":"Buscazia","pl":"Buscazia","pt":"Buscazia"},"fromRulebook":["name","kind","count","effect","damage"]},{"id":"broxantol","kind":"remedy","count":1,"points":0,"damage":{"heart":1,"liver":0,"stomach":0,"star":0},"effect":"shield-stomach","names":{"en":"Broxantol","pl":"Broxantol","pt":"Broxantol"},"fromRulebook":["name","kind","count","effect","damage"]}],"commitment":"dca881abedd7bad01c16e7cbc211c2d854f1850d8cd8da480711c2181055ccf3","seed":"640bad551a8e50af36d6db3cbdd77d6582492abb8b0afa79166bd0cbc13c506f","nonces":[null,"nonce-0",null],"commits":[{"seq":1,"node":"un66j9tjjvckju5p","kind":"start"},{"seq":11,"node":"un66j9tjjvckju5p","kind":"match"},{"seq":12,"node":"un66j9tjjvckju5p","kind":"match"},{"seq":13,"node":"un66j9tjjvckju5p","kind":"command","seat":0,"id":"4c3a2769-8b7d-4c11-9942-42646d45ab7d","by":"person","prompt":"1","command":{"type":"serve","cards":["calabresa","doce-de-ameixa"]},"arrivedAt":1798183037524},{"seq":15,"node":"un66j9tjjvckju5p","kind":"command","seat":2,"id":"bot:2","by":"bot","prompt":"2","command":{"type":"answer","add":[],"salad":true,"water":false},"arrivedAt":1798183037537},{"seq":18,"node":"un66j9tjjvckju5p","kind":"command","seat":2,"id":"bot:3","by":"bot","prompt":"3","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798183037565},{"seq":19,"node":"un66j9tjjvckju5p","kind":"command","seat":0,"id":"f7c8e552-5f2d-4916-bfdd-4703556ef0b7","by":"person","prompt":"3","command":{"type":"settle","water":false,"remedies":["broxantol"]},"arrivedAt":1798183037614},{"seq":27,"node":"un66j9tjjvckju5p","kind":"command","seat":2,"id":"bot:4","by":"bot","prompt":"4","command":{"type":"serve","cards":["pastel"]},"arrivedAt":1798183037620},{"seq":29,"node":"un66j9tjjvckju5p","kind":"command","seat":1,"id":"fbda0be4-6c8c-4d68-8a2a-e1a24689a11f","by":"person","prompt":"5","command":{"type":"answer","add":[],"salad":false,"water":false},"arrivedAt":1798183037660},{"seq":31,"node":"un66j9tjjvckju5p","kind":"command","seat":2,"id":"bot:6","by":"bot","prompt":"6","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798183037668},{"seq":32,"node":"un66j9tjjvckju5p","kind":"command","seat":1,"id":"87f910dc-81a3-4772-a4bf-02401e28a532","by":"person","prompt":"6","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798183037748},{"seq":38,"node":"un66j9tjjvckju5p","kind":"command","seat":1,"id":"3d2fbcbd-35f2-4162-a6bb-01de32236e3b","by":"person","prompt":"7","command":{"type":"serve","cards":["x-tudo"]},"arrivedAt":1798183037817},{"seq":40,"node":"un66j9tjjvckju5p","kind":"command","seat":0,"id":"fbcdb568-fda1-4d82-bcf0-17985fbe6204","by":"person","prompt":"8","command":{"type":"answer","add":["bacon","caipirinha"],"salad":false,"water":false},"arrivedAt":1798183037892},{"seq":42,"node":"un66j9tjjvckju5p","kind":"command","seat":1,"id":"ee54e259-3de3-4a7c-94b4-efb13489ee2e","by":"person","prompt":"9","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798183037920},{"seq":43,"node":"un66j9tjjvckju5p","kind":"command","seat":0,"id":"086d0f64-f909-423f-98ba-e8d4dbef83a6","by":"person","prompt":"9","command":{"type":"settle","water":false,"remedies":["figonovon","vomitol"]},"arrivedAt":1798183038000},{"seq":52,"node":"un66j9tjjvckju5p","kind":"command","seat":0,"id":"4f5d4c01-77ee-4d44-b4cc-afd3bd06f1fe","by":"person","prompt":"10","command":{"type":"serve","cards":["cachaca","pizza"]},"arrivedAt":1798183038072},{"seq":55,"node":"un66j9tjjvckju5p","kind":"command","seat":2,"id":"bot:11","by":"bot","prompt":"11","command":{"type":"answer","add":["doce-de-ameixa"],"salad":false,"water":false},"arrivedAt":1798183038079},{"seq":57,"node":"un66j9tjjvckju5p","kind":"command","seat":1,"id":"aad1e07e-1317-43af-9b16-71d720e10f52","by":"person","prompt":"12","command":{"type":"answer","add":[],"salad":false,"water":true},"arrivedAt":1798183038103},{"seq":60,"node":"un66j9tjjvckju5p","kind":"command","seat":2,"id":"bot:13","by":"bot","prompt":"13","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798183038107},{"seq":61,"node":"un66j9tjjvckju5p","kind":"command","seat":0,"id":"8dc9a067-81ef-4e31-9857-fbe7e212bdef","by":"person","prompt":"13","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798183038172},{"seq":62,"node":"un66j9tjjvckju5p","kind":"command","seat":1,"id":"fc79762a-d5dc-467c-842d-e4e204d3c7cd","by":"person","prompt":"13","command":{"type":"settle","water":false,"remedies":["broxantol","figonovon"]},"arrivedAt":1798183038200},{"seq":72,"node":"un66j9tjjvckju5p","kind":"command","seat":2,"id":"bot:14","by":"bot","prompt":"14","command":{"type":"serve","cards":["bacon","cerveja","picanha"]},"arrivedAt":1798183038214},{"seq":74,"node":"un66j9tjjvckju5p","kind":"command","seat":1,"id":"783b0cae-0a97-4e9e-b07e-3493e9501712","by":"person","prompt":"15","command":{"type":"answer","add":["pudim"],"salad":false,"water":false},"arrivedAt":1798183038282},{"seq":76,"node":"un66j9tjjvckju5p","kind":"command","seat":2,"id":"bot:16","by":"bot","prompt":"16","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798183038292},{"seq":77,"node":"un66j9tjjvckju5p","kind":"command","seat":1,"id":"6ac6534d-03b3-4430-90a8-2d91216a2b90","by":"person","prompt":"16","command":{"type":"settle","water":false,"remedies":["figonovon"]},"arrivedAt":1798183038356},{"seq":85,"node":"un66j9tjjvckju5p","kind":"command","seat":1,"id":"0ed2eee0-47e7-481c-b6d8-749a588dfd4c","by":"person","prompt":"17","command":{"type":"serve","cards":["refrigerante"]},"arrivedAt":1798183038420},{"seq":87,"node":"un66j9tjjvckju5p","kind":"command","seat":0,"id":"5e25113a-5ff7-4e8d-9308-21eef95a955a","by":"person","prompt":"18","command":{"type":"answer","add":["figado-acebolado"],"salad":false,"water":false},"arrivedAt":1798183038487},{"seq":89,"node":"un66j9tjjvckju5p","kind":"command","seat":1,"id":"3451980d-509c-4229-9157-e48cb65b9a9f","by":"person","prompt":"19","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798183038515},{"seq":90,"node":"un66j9tjjvckju5p","kind":"command","seat":0,"id":"c63b3462-a90f-4bcf-8f4a-a4f4c6ee3e04","by":"person","prompt":"19","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798183038571},{"seq":98,"node":"un66j9tjjvckju5p","kind":"command","seat":1,"id":"3129d83b-86da-4214-866d-b93cd52aadf0","by":"person","prompt":"20","command":{"type":"serve","cards":["farofa","ovo-colorido"]},"arrivedAt":1798183038585},{"seq":100,"node":"un66j9tjjvckju5p","kind":"command","seat":0,"id":"35063f68-2625-4181-9314-c975757ac850","by":"person","prompt":"21","command":{"type":"answer","add":["cerveja","pimenta"],"salad":false,"water":false},"arrivedAt":1798183038636},{"seq":102,"node":"un66j9tjjvckju5p","kind":"command","seat":1,"id":"54a0a5aa-d5b5-44e8-8699-bfc8fd2532b7","by":"person","prompt":"22","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798183038659},{"seq":103,"node":"un66j9tjjvckju5p","kind":"command","seat":0,"id":"1a49e188-4b5f-4e17-aa4c-0affa2c812be","by":"person","prompt":"22","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798183038711},{"seq":110,"node":"un66j9tjjvckju5p","kind":"command","seat":0,"id":"932480a3-ee13-41f5-9a7b-e70f3d2b1f13","by":"person","prompt":"23","command":{"type":"serve","cards":["pimenta"]},"arrivedAt":1798183038787},{"seq":112,"node":"un66j9tjjvckju5p","kind":"command","seat":2,"id":"bot:24","by":"bot","prompt":"24","command":{"type":"answer","add":["caipirinha","x-tudo"],"salad":false,"water":false},"arrivedAt":1798183038792},{"seq":114,"node":"un66j9tjjvckju5p","kind":"command","seat":2,"id":"bot:25","by":"bot","prompt":"25","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798183038804},{"seq":115,"node":"un66j9tjjvckju5p","kind":"command","seat":0,"id":"7330a302-531f-42b5-98ee-9b4d4df7a246","by":"person","prompt":"25","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798183038892},{"seq":122,"node":"un66j9tjjvckju5p","kind":"command","seat":2,"id":"bot:26","by":"bot","prompt":"26","command":{"type":"serve","cards":["batata-frita","x-tudo"]},"arrivedAt":1798183038900},{"seq":124,"node":"un66j9tjjvckju5p","kind":"command","seat":1,"id":"bf9b4a66-15e1-4c50-b976-4cd9964225f0","by":"person","prompt":"27","command":{"type":"answer","add":[],"salad":false,"water":false},"arrivedAt":1798183039020},{"seq":126,"node":"un66j9tjjvckju5p","kind":"command","seat":2,"id":"bot:28","by":"bot","prompt":"28","command":{"type":"settle","water":false,"remedies":["buscazia"]},"arrivedAt":1798183039036},{"seq":127,"node":"un66j9tjjvckju5p","kind":"command","seat":1,"id":"72a95cd0-dccd-449e-895a-44bd606858e0","by":"person","prompt":"28","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798183039116},{"seq":135,"node":"un66j9tjjvckju5p","kind":"command","seat":1,"id":"bf9a7d04-a47b-430d-8ae6-67b027c52570","by":"person","prompt":"29","command":{"type":"redraw","cards":["cachaca","feijoada"]},"arrivedAt":1798183039205},{"seq":141,"node":"un66j9tjjvckju5p","kind":"command","seat":2,"id":"bot:30","by":"bot","prompt":"30","command":{"type":"serve","cards":["vinagrete"]},"arrivedAt":1798183039220},{"seq":143,"node":"un66j9tjjvckju5p","kind":"command","seat":0,"id":"9b8d639f-5a0b-4e85-973f-c75f26d763ce","by":"person","prompt":"31","command":{"type":"answer","add":["batata-frita","brigadeiro","picanha"],"salad":false,"water":false},"arrivedAt":1798183039288},{"seq":145,"node":"un66j9tjjvckju5p","kind":"command","seat":2,"id":"bot:32","by":"bot","prompt":"32","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798183039324},{"seq":146,"node":"un66j9tjjvckju5p","kind":"command","seat":0,"id":"ab0c9506-3b16-4ce2-a18f-ffc8dabae4f7","by":"person","prompt":"32","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798183039404},{"seq":153,"node":"un66j9tjjvckju5p","kind":"command","seat":0,"id":"c7c691fb-3940-4541-8fd4-540372173ad5","by":"person","prompt":"33","command":{"type":"serve","cards":["bacon","brigadeiro","refrigerante"]},"arrivedAt":1798183039491},{"seq":155,"node":"un66j9tjjvckju5p","kind":"command","seat":1,"id":"047a66f0-5234-434e-abd8-660bbea4fe16","by":"person","prompt":"34","command":{"type":"answer","add":["farofa","feijoada"],"salad":false,"water":false},"arrivedAt":1798183039525},{"seq":157,"node":"un66j9tjjvckju5p","kind":"command","seat":0,"id":"20d843eb-a5e0-4be1-b9fc-c8701069436d","by":"person","prompt":"35","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798183039591},{"seq":158,"node":"un66j9tjjvckju5p","kind":"command","seat":1,"id":"d2938966-ec65-4e25-ab07-db8a2724a18c","by":"person","prompt":"35","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798183039607},{"seq":168,"node":"un66j9tjjvckju5p","kind":"command","seat":0,"id":"19de088b-7afb-43fb-acff-c04385cde5d9","by":"person","prompt":"36","command":{"type":"redraw","cards":["salad"]},"arrivedAt":1798183039664}],"events":[{"seq":1,"at":1798183037325,"type":"MatchStarted","game":"happy-hour","rulesVersion":1,"cardSet":"2284a00d355041cca03e5b8290c39482e5b95ad978608753ff514e8debb060fe","seats":3,"clock":{"moveMs":86400000,"windowMs":60000,"sealed":false,"botMs":0},"ranked":false},{"seq":2,"at":1798183037325,"type":"DeckShuffled","count":84,"cards":["bacon","doce-de-ameixa","pimenta","calabresa","caipirinha","feijoada","pudim","x-tudo","cachaca","feijoada","water","doce-de-ameixa","cerveja","x-tudo","caipirinha","cachaca","pizza","pastel","picanha","water","pizza","batata-frita","figado-acebolado","cerveja","farofa","bacon","cerveja","calabresa","x-tudo","refrigerante","ovo-colorido","pimenta","farofa","figado-acebolado","picanha","brigadeiro","bacon","feijoada","batata-frita","vinagrete","cerveja","cerveja","farofa","water","refrigerante","batata-frita","brigadeiro","pastel","cachaca","batata-frita","pastel","water","figado-acebolado","pudim","calabresa","torresmo","caipirinha","ovo-colorido","pimenta","calabresa","vinagrete","bacon","friend","pizza","doce-de-ameixa","torresmo","pastel","caipirinha","pudim","friend","picanha","cerveja","brigadeiro","pudim","ovo-colorido","water","refrigerante","vinagrete","friend","torresmo","brigadeiro","pimenta","friend","farofa"]},{"seq":3,"at":1798183037325,"type":"HandDealt","seat":0,"count":5,"cards":["bacon","caipirinha","calabresa","doce-de-ameixa","pimenta"]},{"seq":4,"at":1798183037325,"type":"SaladDealt","seat":0,"card":"salad"},{"seq":5,"at":1798183037325,"type":"HandDealt","seat":1,"count":5,"cards":["cachaca","feijoada","feijoada","pudim","x-tudo"]},{"seq":6,"at":1798183037325,"type":"SaladDealt","seat":1,"card":"salad"},{"seq":7,"at":1798183037325,"type":"HandDealt","seat":2,"count":5,"cards":["caipirinha","cerveja","doce-de-ameixa","water","x-tudo"]},{"seq":8,"at":1798183037325,"type":"SaladDealt","seat":2,"card":"salad"},{"seq":9,"at":1798183037325,"type":"InvitationsShuffled","order":[2,1,0],"bottom":0},{"seq":10,"at":1798183037325,"type":"MealStarted","inviter":0,"guest":2},{"seq":11,"at":1798183037488,"type":"MatchPaused","seat":0},{"seq":12,"at":1798183037504,"type":"MatchResumed","seat":0},{"seq":13,"at":1798183037524,"type":"MealServed","seat":0,"cards":["calabresa","doce-de-ameixa"]},{"seq":14,"at":1798183037524,"type":"AnswerAsked","seat":2},{"seq":15,"at":1798183037550,"type":"InvitationAnswered","seat":2,"add":[]},{"seq":16,"at":1798183037550,"type":"SaladPlayed","seat":2,"card":"salad"},{"seq":17,"at":1798183037550,"type":"BillPresented","seats":[0,2]},{"seq":18,"at":1798183037570,"type":"ChoiceMade","seat":2,"choice":{"type":"settle","water":false,"remedies":[]}},{"seq":19,"at":1798183037614,"type":"ChoiceMade","seat":0,"choice":{"type":"settle","water":false,"remedies":["broxantol"]}},{"seq":20,"at":1798183037614,"type":"RemediesTaken","seat":0,"remedies":["broxantol"]},{"seq":21,"at":1798183037614,"type":"BillPaid","seat":0,"points":4,"bonus":0,"damage":{"heart":2,"liver":0,"stomach":0,"star":1},"diverted":0},{"seq":22,"at":1798183037614,"type":"BillPaid","seat":2,"points":0,"bonus":0,"damage":{"heart":0,"liver":0,"stomach":0,"star":0},"diverted":0},{"seq":23,"at":1798183037614,"type":"TableCleared"},{"seq":24,"at":1798183037614,"type":"CardsDrawn","seat":0,"count":2,"cards":["cachaca","pizza"]},{"seq":25,"at":1798183037614,"type":"CardsDrawn","seat":2,"count":1,"cards":["pastel"]},{"seq":26,"at":1798183037614,"type":"MealStarted","inviter":2,"guest":1},{"seq":27,"at":1798183037635,"type":"MealServed","seat":2,"cards":["pastel"]},{"seq":28,"at":1798183037635,"type":"AnswerAsked","seat":1},{"seq":29,"at":1798183037660,"type":"InvitationAnswered","seat":1,"add":[]},{"seq":30,"at":1798183037660,"type":"BillPresented","seats":[1,2]},{"seq":31,"at":1798183037672,"type":"ChoiceMade","seat":2,"choice":{"type":"settle","water":false,"remedies":[]}},{"seq":32,"at":1798183037749,"type":"ChoiceMade","seat":1,"choice":{"type":"settle","water":false,"remedies":[]}},{"seq":33,"at":1798183037749,"type":"BillPaid","seat":2,"points":2,"bonus":0,"damage":{"heart":0,"liver":0,"stomach":1,"star":0},"diverted":0},{"seq":34,"at":1798183037749,"type":"BillPaid","seat":1,"points":2,"bonus":0,"damage":{"heart":0,"liver":0,"stomach":1,"star":0},"diverted":0},{"seq":35,"at":1798183037749,"type":"TableCleared"},{"seq":36,"at":1798183037749,"type":"CardsDrawn","seat":2,"count":1,"cards":["picanha"]},{"seq":37,"at":1798183037749,"type":"MealStarted","inviter":1,"guest":0},{"seq":38,"at":1798183037817,"type":"MealServed","seat":1,"cards":["x-tudo"]},{"seq":39,"at":1798183037817,"type":"AnswerAsked","seat":0},{"seq":40,"at":1798183037892,"type":"InvitationAnswered","seat":0,"add":["bacon","caipirinha"]},{"seq":41,"at":1798183037892,"type":"BillPresented","seats":[0,1]},{"seq":42,"at":1798183037920,"type":"ChoiceMade","seat":1,"choice":{"type":"settle","water":false,"remedies":[]}},{"seq":43,"at":1798183038001,"type":"ChoiceMade","seat":0,"choice":{"type":"settle","water":false,"remedies":["figonovon","vomitol"]}},{"seq":44,"at":1798183038001,"type":"BillPaid","seat":1,"points":7,"bonus":0,"damage":{"heart":3,"liver":3,"stomach":1,"star":0},"diverted":0},{"seq":45,"at":1798183038001,"type":"RemediesTaken","seat":0,"remedies":["figonovon","vomitol"]},{"seq":46,"at":1798183038001,"type":"BillPaid","seat":0,"points":0,"bonus":0,"damage":{"heart":0,"liver":0,"stomach":3,"star":0},"diverted":0},{"seq":47,"at":1798183038001,"type":"TableCleared"},{"seq":48,"at":1798183038001,"type":"CardsDrawn","seat":1,"count":1,"cards":["water"]},{"seq":49,"at":1798183038001,"type":"CardsDrawn","seat":0,"count":2,"cards":["batata-frita","pizza"]},{"seq":50,"at":1798183038001,"type":"InvitationsShuffled","order":[2,1,0],"bottom":0},{"seq":51,"at":1798183038001,"type":"MealStarted","inviter":0,"guest":2},{"seq":52,"at":1798183038072,"type":"MealServed","seat":0,"cards":["cachaca","pizza"]},{"seq":53,"at":1798183038072,"type":"EveryoneJoined","card":"pizza","seats":[1]},{"seq":54,"at":1798183038072,"type":"AnswerAsked","seat":2},{"seq":55,"at":1798183038084,"type":"InvitationAnswered","seat":2,"add":["doce-de-ameixa"]},{"seq":56,"at":1798183038084,"type":"AnswerAsked","seat":1},{"seq":57,"at":1798183038103,"type":"InvitationAnswered","seat":1,"add":[]},{"seq":58,"at":1798183038103,"type":"WaterPlayed","seat":1,"card":"water"},{"seq":59,"at":1798183038103,"type":"BillPresented","seats":[0,1,2]},{"seq":60,"at":1798183038116,"type":"ChoiceMade","seat":2,"choice":{"type":"settle","water":false,"remedies":[]}},{"seq":61,"at":1798183038172,"type":"ChoiceMade","seat":0,"choice":{"type":"settle","water":false,"remedies":[]}},{"seq":62,"at":1798183038200,"type":"ChoiceMade","seat":1,"choice":{"type":"settle","water":false,"remedies":["broxantol","figonovon"]}},{"seq":63,"at":1798183038200,"type":"BillPaid","seat":0,"points":7,"bonus":0,"damage":{"heart":1,"liver":3,"stomach":1,"star":1},"diverted":0},{"seq":64,"at":1798183038200,"type":"BillPaid","seat":2,"points":7,"bonus":0,"damage":{"heart":1,"liver":3,"stomach":1,"star":1},"diverted":0},{"seq":65,"at":1798183038200,"type":"RemediesTaken","seat":1,"remedies":["broxantol","figonovon"]},{"seq":66,"at":1798183038200,"type":"BillPaid","seat":1,"points":4,"bonus":0,"damage":{"heart":2,"liver":0,"stomach":2,"star":1},"diverted":0},{"seq":67,"at":1798183038200,"type":"TableCleared"},{"seq":68,"at":1798183038200,"type":"CardsDrawn","seat":0,"count":2,"cards":["cerveja","figado-acebolado"]},{"seq":69,"at":1798183038200,"type":"CardsDrawn","seat":1,"count":1,"cards":["farofa"]},{"seq":70,"at":1798183038200,"type":"CardsDrawn","seat":2,"count":1,"cards":["bacon"]},{"seq":71,"at":1798183038200,"type":"MealStarted","inviter":2,"guest":1},{"seq":72,"at":1798183038219,"type":"MealServed","seat":2,"cards":["bacon","cerveja","picanha"]},{"seq":73,"at":1798183038219,"type":"AnswerAsked","seat":1},{"seq":74,"at":1798183038282,"type":"InvitationAnswered","seat":1,"add":["pudim"]},{"seq":75,"at":1798183038282,"type":"BillPresented","seats":[1,2]},{"seq":76,"at":1798183038294,"type":"ChoiceMade","seat":2,"choice":{"type":"settle","water":false,"remedies":[]}},{"seq":77,"at":1798183038356,"type":"ChoiceMade","seat":1,"choice":{"type":"settle","water":false,"remedies":["figonovon"]}},{"seq":78,"at":1798183038356,"type":"BillPaid","seat":2,"points":7,"bonus":1,"damage":{"heart":3,"liver":2,"stomach":0,"star":0},"diverted":0},{"seq":79,"at":1798183038356,"type":"RemediesTaken","seat":1,"remedies":["figonovon"]},{"seq":80,"at":1798183038356,"type":"BillPaid","seat":1,"points":7,"bonus":1,"damage":{"heart":3,"liver":0,"stomach":2,"star":0},"diverted":0},{"seq":81,"at":1798183038356,"type":"TableCleared"},{"seq":82,"at":1798183038356,"type":"CardsDrawn","seat":2,"count":3,"cards":["calabresa","cerveja","x-tudo"]},{"seq":83,"at":1798183038356,"type":"CardsDrawn","seat":1,"count":1,"cards":["refrigerante"]},{"seq":84,"at":1798183038356,"type":"MealStarted","inviter":1,"guest":0},{"seq":85,"at":1798183038420,"type":"MealServed","seat":1,"cards":["refrigerante"]},{"seq":86,"at":1798183038420,"type":"AnswerAsked","seat":0},{"seq":87,"at":1798183038487,"type":"InvitationAnswered","seat":0,"add":["figado-acebolado"]},{"seq":88,"at":1798183038487,"type":"BillPresented","seats":[0,1]},{"seq":89,"at":1798183038515,"type":"ChoiceMade","seat":1,"choice":{"type":"settle","water":false,"remedies":[]}},{"seq":90,"at":1798183038571,"type":"ChoiceMade","seat":0,"choice":{"type":"settle","water":false,"remedies":[]}},{"seq":91,"at":1798183038571,"type":"BillPaid","seat":1,"points":4,"bonus":0,"damage":{"heart":0,"liver":1,"stomach":1,"star":1},"diverted":0},{"seq":92,"at":1798183038571,"type":"BillPaid","seat":0,"points":4,"bonus":0,"damage":{"heart":0,"liver":1,"stomach":1,"star":1},"diverted":0},{"seq":93,"at":1798183038571,"type":"TableCleared"},{"seq":94,"at":1798183038571,"type":"CardsDrawn","seat":1,"count":1,"cards":["ovo-colorido"]},{"seq":95,"at":1798183038571,"type":"CardsDrawn","seat":0,"count":1,"cards":["pimenta"]},{"seq":96,"at":1798183038571,"type":"InvitationsShuffled","order":[0,2,1],"bottom":1},{"seq":97,"at":1798183038571,"type":"MealStarted","inviter":1,"guest":0},{"seq":98,"at":1798183038585,"type":"MealServed","seat":1,"cards":["farofa","ovo-colorido"]},{"seq":99,"at":1798183038585,"type":"AnswerAsked","seat":0},{"seq":100,"at":1798183038636,"type":"InvitationAnswered","seat":0,"add":["cerveja","pimenta"]},{"seq":101,"at":1798183038636,"type":"BillPresented","seats":[0,1]},{"seq":102,"at":1798183038659,"type":"ChoiceMade","seat":1,"choice":{"type":"settle","water":false,"remedies":[]}},{"seq":103,"at":1798183038711,"type":"ChoiceMade","seat":0,"choice":{"type":"settle","water":false,"remedies":[]}},{"seq":104,"at":1798183038711,"type":"BillPaid","seat":1,"points":5,"bonus":0,"damage":{"heart":0,"liver":1,"stomach":2,"star":1},"diverted":0},{"seq":105,"at":1798183038711,"type":"BillPaid","seat":0,"points":5,"bonus":0,"damage":{"heart":0,"liver":1,"stomach":2,"star":1},"diverted":0},{"seq":106,"at":1798183038711,"type":"TableCleared"},{"seq":107,"at":1798183038711,"type":"CardsDrawn","seat":1,"count":2,"cards":["farofa","figado-acebolado"]},{"seq":108,"at":1798183038711,"type":"CardsDrawn","seat":0,"count":2,"cards":["brigadeiro","picanha"]},{"seq":109,"at":1798183038711,"type":"MealStarted","inviter":0,"guest":2},{"seq":110,"at":1798183038787,"type":"MealServed","seat":0,"cards":["pimenta"]},{"seq":111,"at":1798183038787,"type":"AnswerAsked","seat":2},{"seq":112,"at":1798183038797,"type":"InvitationAnswered","seat":2,"add":["caipirinha","x-tudo"]},{"seq":113,"at":1798183038797,"type":"BillPresented","seats":[0,2]},{"seq":114,"at":1798183038816,"type":"ChoiceMade","seat":2,"choice":{"type":"settle","water":false,"remedies":[]}},{"seq":115,"at":1798183038892,"type":"ChoiceMade","seat":0,"choice":{"type":"settle","water":false,"remedies":[]}},{"seq":116,"at":1798183038892,"type":"BillPaid","seat":0,"points":8,"bonus":0,"damage":{"heart":2,"liver":3,"stomach":1,"star":1},"diverted":0},{"seq":117,"at":1798183038892,"type":"BillPaid","seat":2,"points":8,"bonus":0,"damage":{"heart":2,"liver":3,"stomach":1,"star":1},"diverted":0},{"seq":118,"at":1798183038892,"type":"TableCleared"},{"seq":119,"at":1798183038892,"type":"CardsDrawn","seat":0,"count":1,"cards":["bacon"]},{"seq":120,"at":1798183038892,"type":"CardsDrawn","seat":2,"count":2,"cards":["batata-frita","feijoada"]},{"seq":121,"at":1798183038892,"type":"MealStarted","inviter":2,"guest":1},{"seq":122,"at":1798183038902,"type":"MealServed","seat":2,"cards":["batata-frita","x-tudo"]},{"seq":123,"at":1798183038902,"type":"AnswerAsked","seat":1},{"seq":124,"at":1798183039021,"type":"InvitationAnswered","seat":1,"add":[]},{"seq":125,"at":1798183039021,"type":"BillPresented","seats":[1,2]},{"seq":126,"at":1798183039040,"type":"ChoiceMade","seat":2,"choice":{"type":"settle","water":false,"remedies":["buscazia"]}},{"seq":127,"at":1798183039116,"type":"ChoiceMade","seat":1,"choice":{"type":"settle","water":false,"remedies":[]}},{"seq":128,"at":1798183039116,"type":"RemediesTaken","seat":2,"remedies":["buscazia"]},{"seq":129,"at":1798183039116,"type":"BillPaid","seat":2,"points":5,"bonus":0,"damage":{"heart":0,"liver":1,"stomach":1,"star":0},"diverted":0},{"seq":130,"at":1798183039116,"type":"BillPaid","seat":1,"points":5,"bonus":0,"damage":{"heart":2,"liver":1,"stomach":1,"star":0},"diverted":0},{"seq":131,"at":1798183039116,"type":"OrganLost","seat":1,"organ":"heart"},{"seq":132,"at":1798183039116,"type":"OrganLost","seat":1,"organ":"stomach"},{"seq":133,"at":1798183039116,"type":"TableCleared"},{"seq":134,"at":1798183039116,"type":"RedrawAsked","seats":[1]},{"seq":135,"at":1798183039205,"type":"ChoiceMade","seat":1,"choice":{"type":"redraw","cards":["cachaca","feijoada"]}},{"seq":136,"at":1798183039205,"type":"CardsDiscarded","seat":1,"cards":["cachaca","feijoada"]},{"seq":137,"at":1798183039205,"type":"CardsDrawn","seat":2,"count":2,"cards":["cerveja","vinagrete"]},{"seq":138,"at":1798183039205,"type":"CardsDrawn","seat":1,"count":2,"cards":["cerveja","farofa"]},{"seq":139,"at":1798183039205,"type":"InvitationsShuffled","order":[0,1,2],"bottom":2},{"seq":140,"at":1798183039205,"type":"MealStarted","inviter":2,"guest":0},{"seq":141,"at":1798183039223,"type":"MealServed","seat":2,"cards":["vinagrete"]},{"seq":142,"at":1798183039223,"type":"AnswerAsked","seat":0},{"seq":143,"at":1798183039288,"type":"InvitationAnswered","seat":0,"add":["batata-frita","brigadeiro","picanha"]},{"seq":144,"at":1798183039288,"type":"BillPresented","seats":[0,2]},{"seq":145,"at":1798183039325,"type":"ChoiceMade","seat":2,"choice":{"type":"settle","water":false,"remedies":[]}},{"seq":146,"at":1798183039404,"type":"ChoiceMade","seat":0,"choice":{"type":"settle","water":false,"remedies":[]}},{"seq":147,"at":1798183039404,"type":"BillPaid","seat":2,"points":7,"bonus":0,"damage":{"heart":3,"liver":0,"stomach":1,"star":0},"diverted":0},{"seq":148,"at":1798183039404,"type":"BillPaid","seat":0,"points":7,"bonus":0,"damage":{"heart":3,"liver":0,"stomach":1,"star":0},"diverted":0},{"seq":149,"at":1798183039404,"type":"TableCleared"},{"seq":150,"at":1798183039404,"type":"CardsDrawn","seat":2,"count":1,"cards":["water"]},{"seq":151,"at":1798183039404,"type":"CardsDrawn","seat":0,"count":3,"cards":["batata-frita","brigadeiro","refrigerante"]},{"seq":152,"at":1798183039404,"type":"MealStarted","inviter":0,"guest":1},{"seq":153,"at":1798183039491,"type":"MealServed","seat":0,"cards":["bacon","brigadeiro","refrigerante"]},{"seq":154,"at":1798183039491,"type":"AnswerAsked","seat":1},{"seq":155,"at":1798183039525,"type":"InvitationAnswered","seat":1,"add":["farofa","feijoada"]},{"seq":156,"at":1798183039525,"type":"BillPresented","seats":[0,1]},{"seq":157,"at":1798183039591,"type":"ChoiceMade","seat":0,"choice":{"type":"settle","water":false,"remedies":[]}},{"seq":158,"at":1798183039607,"type":"ChoiceMade","seat":1,"choice":{"type":"settle","water":false,"remedies":[]}},{"seq":159,"at":1798183039607,"type":"BillPaid","seat":0,"points":10,"bonus":1,"damage":{"heart":2,"liver":0,"stomach":1,"star":1},"diverted":0},{"seq":160,"at":1798183039607,"type":"OrganLost","seat":0,"organ":"heart"},{"seq":161,"at":1798183039607,"type":"OrganLost","seat":0,"organ":"stomach"},{"seq":162,"at":1798183039607,"type":"BillPaid","seat":1,"points":10,"bonus":1,"damage":{"heart":0,"liver":0,"stomach":0,"star":7},"diverted":7},{"seq":163,"at":1798183039607,"type":"OrganLost","seat":1,"organ":"star"},{"seq":164,"at":1798183039607,"type":"SeatDied","seat":1,"of":"star","cards":["cerveja","farofa","figado-acebolado","salad"]},{"seq":165,"at":1798183039607,"type":"TableCleared"},{"seq":166,"at":1798183039607,"type":"LastRoundCalled"},{"seq":167,"at":1798183039607,"type":"RedrawAsked","seats":[0]},{"seq":168,"at":1798183039664,"type":"ChoiceMade","seat":0,"choice":{"type":"redraw","cards":["salad"]}},{"seq":169,"at":1798183039664,"type":"CardsDiscarded","seat":0,"cards":["salad"]},{"seq":170,"at":1798183039664,"type":"CardsDrawn","seat":0,"count":4,"cards":["batata-frita","cachaca","pastel","pastel"]},{"seq":171,"at":1798183039664,"type":"InviterDrawn","seat":2},{"seq":172,"at":1798183039664,"type":"MatchEnded","by":"last-round","winners":[0],"places":[1,3,2]}],"attempts":[{"seat":1,"command":{"type":"serve","cards":[]},"prompt":"0","node":"un66j9tjjvckju5p","arrivedAt":1798183037462,"outcome":"stale"},{"seat":0,"command":{"type":"serve","cards":["calabresa","doce-de-ameixa"]},"prompt":"1","node":"un66j9tjjvckju5p","arrivedAt":1798183037524,"outcome":"accepted"},{"seat":2,"command":{"type":"answer","add":[],"salad":true,"water":false},"prompt":"2","node":"un66j9tjjvckju5p","arrivedAt":1798183037537,"outcome":"accepted"},{"seat":2,"command":{"type":"settle","water":false,"remedies":[]},"prompt":"3","node":"un66j9tjjvckju5p","arrivedAt":1798183037565,"outcome":"accepted"},{"seat":0,"command":{"type":"settle","water":false,"remedies":["broxantol"]},"prompt":"3","node":"un66j9tjjvckju5p","arrivedAt":1798183037614,"outcome":"accepted"},{"seat":2,"command":{"type":"serve","cards":["pastel"]},"prompt":"4","node":"un66j9tjjvckju5p","arrivedAt":1798183037620,"outcome":"accepted"},{"seat":1,"command":{"type":"answer","add":[],"salad":false,"water":false},"prompt":"5","node":"un66j9tjjvckju5p","arrivedAt":1798183037660,"outcome":"accepted"},{"seat":2,"command":{"type":"settle","water":false,"remedies":[]},"prompt":"6","node":"un66j9tjjvckju5p","arrivedAt":1798183037668,"outcome":"accepted"},{"seat":1,"command":{"type":"settle","water":false,"remedies":[]},"prompt":"6","node":"un66j9tjjvckju5p","arrivedAt":1798183037748,"outcome":"accepted"},{"seat":1,"command":{"type":"serve","cards":["x-tudo"]},"prompt":"7","node":"un66j9tjjvckju5p","arrivedAt":1798183037817,"outcome":"accepted"},{"seat":0,"command":{"type":"answer","add":["bacon","caipirinha"],"salad":false,"water":false},"prompt":"8","node":"un66j9tjjvckju5p","arrivedAt":1798183037892,"outcome":"accepted"},{"seat":1,"command":{"type":"settle","water":false,"remedies":[]},"prompt":"9","node":"un66j9tjjvckju5p","arrivedAt":1798183037920,"outcome":"accepted"},{"seat":0,"command":{"type":"settle","water":false,"remedies":["figonovon","vomitol"]},"prompt":"9","node":"un66j9tjjvckju5p","arrivedAt":1798183038000,"outcome":"accepted"},{"seat":0,"command":{"type":"serve","cards":["cachaca","pizza"]},"prompt":"10","node":"un66j9tjjvckju5p","arrivedAt":1798183038072,"outcome":"accepted"},{"seat":2,"command":{"type":"answer","add":["doce-de-ameixa"],"salad":false,"water":false},"prompt":"11","node":"un66j9tjjvckju5p","arrivedAt":1798183038079,"outcome":"accepted"},{"seat":1,"command":{"type":"answer","add":[],"salad":false,"water":true},"prompt":"12","node":"un66j9tjjvckju5p","arrivedAt":1798183038103,"outcome":"accepted"},{"seat":2,"command":{"type":"settle","water":false,"remedies":[]},"prompt":"13","node":"un66j9tjjvckju5p","arrivedAt":1798183038107,"outcome":"accepted"},{"seat":0,"command":{"type":"settle","water":false,"remedies":[]},"prompt":"13","node":"un66j9tjjvckju5p","arrivedAt":1798183038172,"outcome":"accepted"},{"seat":1,"command":{"type":"settle","water":false,"remedies":["broxantol","figonovon"]},"prompt":"13","node":"un66j9tjjvckju5p","arrivedAt":1798183038200,"outcome":"accepted"},{"seat":2,"command":{"type":"serve","cards":["bacon","cerveja","picanha"]},"prompt":"14","node":"un66j9tjjvckju5p","arrivedAt":1798183038214,"outcome":"accepted"},{"seat":1,"command":{"type":"answer","add":["pudim"],"salad":false,"water":false},"prompt":"15","node":"un66j9tjjvckju5p","arrivedAt":1798183038282,"outcome":"accepted"},{"seat":2,"command":{"type":"settle","water":false,"remedies":[]},"prompt":"16","node":"un66j9tjjvckju5p","arrivedAt":1798183038292,"outcome":"accepted"},{"seat":1,"command":{"type":"settle","water":false,"remedies":["figonovon"]},"prompt":"16","node":"un66j9tjjvckju5p","arrivedAt":1798183038356,"outcome":"accepted"},{"seat":1,"command":{"type":"serve","cards":["refrigerante"]},"prompt":"17","node":"un66j9tjjvckju5p","arrivedAt":1798183038420,"outcome":"accepted"},{"seat":0,"command":{"type":"answer","add":["figado-acebolado"],"salad":false,"water":false},"prompt":"18","node":"un66j9tjjvckju5p","arrivedAt":1798183038487,"outcome":"accepted"},{"seat":1,"command":{"type":"settle","water":false,"remedies":[]},"prompt":"19","node":"un66j9tjjvckju5p","arrivedAt":1798183038515,"outcome":"accepted"},{"seat":0,"command":{"type":"settle","water":false,"remedies":[]},"prompt":"19","node":"un66j9tjjvckju5p","arrivedAt":1798183038571,"outcome":"accepted"},{"seat":1,"command":{"type":"serve","cards":["farofa","ovo-colorido"]},"prompt":"20","node":"un66j9tjjvckju5p","arrivedAt":1798183038585,"outcome":"accepted"},{"seat":0,"command":{"type":"answer","add":["cerveja","pimenta"],"salad":false,"water":false},"prompt":"21","node":"un66j9tjjvckju5p","arrivedAt":1798183038636,"outcome":"accepted"},{"seat":1,"command":{"type":"settle","water":false,"remedies":[]},"prompt":"22","node":"un66j9tjjvckju5p","arrivedAt":1798183038659,"outcome":"accepted"},{"seat":0,"command":{"type":"settle","water":false,"remedies":[]},"prompt":"22","node":"un66j9tjjvckju5p","arrivedAt":1798183038711,"outcome":"accepted"},{"seat":0,"command":{"type":"serve","cards":["pimenta"]},"prompt":"23","node":"un66j9tjjvckju5p","arrivedAt":1798183038787,"outcome":"accepted"},{"seat":2,"command":{"type":"answer","add":["caipirinha","x-tudo"],"salad":false,"water":false},"prompt":"24","node":"un66j9tjjvckju5p","arrivedAt":1798183038792,"outcome":"accepted"},{"seat":2,"command":{"type":"settle","water":false,"remedies":[]},"prompt":"25","node":"un66j9tjjvckju5p","arrivedAt":1798183038804,"outcome":"accepted"},{"seat":0,"command":{"type":"settle","water":false,"remedies":[]},"prompt":"25","node":"un66j9tjjvckju5p","arrivedAt":1798183038892,"outcome":"accepted"},{"seat":2,"command":{"type":"serve","cards":["batata-frita","x-tudo"]},"prompt":"26","node":"un66j9tjjvckju5p","arrivedAt":1798183038900,"outcome":"accepted"},{"seat":1,"command":{"type":"answer","add":[],"salad":false,"water":false},"prompt":"27","node":"un66j9tjjvckju5p","arrivedAt":1798183039020,"outcome":"accepted"},{"seat":2,"command":{"type":"settle","water":false,"remedies":["buscazia"]},"prompt":"28","node":"un66j9tjjvckju5p","arrivedAt":1798183039036,"outcome":"accepted"},{"seat":1,"command":{"type":"settle","water":false,"remedies":[]},"prompt":"28","node":"un66j9tjjvckju5p","arrivedAt":1798183039116,"outcome":"accepted"},{"seat":1,"command":{"type":"redraw","cards":["cachaca","feijoada"]},"prompt":"29","node":"un66j9tjjvckju5p","arrivedAt":1798183039205,"outcome":"accepted"},{"seat":2,"command":{"type":"serve","cards":["vinagrete"]},"prompt":"30","node":"un66j9tjjvckju5p","arrivedAt":1798183039220,"outcome":"accepted"},{"seat":0,"command":{"type":"answer","add":["batata-frita","brigadeiro","picanha"],"salad":false,"water":false},"prompt":"31","node":"un66j9tjjvckju5p","arrivedAt":1798183039288,"outcome":"accepted"},{"seat":2,"command":{"type":"settle","water":false,"remedies":[]},"prompt":"32","node":"un66j9tjjvckju5p","arrivedAt":1798183039324,"outcome":"accepted"},{"seat":0,"command":{"type":"settle","water":false,"remedies":[]},"prompt":"32","node":"un66j9tjjvckju5p","arrivedAt":1798183039404,"outcome":"accepted"},{"seat":0,"command":{"type":"serve","cards":["bacon","brigadeiro","refrigerante"]},"prompt":"33","node":"un66j9tjjvckju5p","arrivedAt":1798183039491,"outcome":"accepted"},{"seat":1,"command":{"type":"answer","add":["farofa","feijoada"],"salad":false,"water":false},"prompt":"34","node":"un66j9tjjvckju5p","arrivedAt":1798183039525,"outcome":"accepted"},{"seat":0,"command":{"type":"settle","water":false,"remedies":[]},"prompt":"35","node":"un66j9tjjvckju5p","arrivedAt":1798183039591,"outcome":"accepted"},{"seat":1,"command":{"type":"settle","water":false,"remedies":[]},"prompt":"35","node":"un66j9tjjvckju5p","arrivedAt":1798183039607,"outcome":"accepted"},{"seat":0,"command":{"type":"redraw","cards":["salad"]},"prompt":"36","node":"un66j9tjjvckju5p","arrivedAt":1798183039664,"outcome":"accepted"}],"attemptsLeftOut":0,"key":"b6f3e11d2e4cfeddc4582696c18ae3b429f34884fcc1374a615352a887239472","signature":"6d2f42773cadee50955856bca7a2421c32dde5dbcc9bb7887e42e77c4e122bd7411caee676c53a9432ba32f7ce84d3ae304a9eae26a45f4e4d9da2f1f2ece90f"}');


--
-- Data for Name: refolds; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: refused_attempts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.refused_attempts OVERRIDING SYSTEM VALUE VALUES (1, 'fqfure9r5gfsbzw8', 0, '3e9284e1-665c-45c9-835d-4ac5ad46cf9b', '5', '{"type":"veto","card":"hands-off"}', 'un66j9tjjvckju5p', 1798183011223, 'stale', NULL, 23, '6');
INSERT INTO public.refused_attempts OVERRIDING SYSTEM VALUE VALUES (2, 'fqfure9r5gfsbzw8', 2, '357335c0-7474-4151-8898-a339ee9f3061', '12', '{"type":"veto","card":"not-in-this-cinema"}', 'un66j9tjjvckju5p', 1798183011548, 'stale', NULL, 43, '13');
INSERT INTO public.refused_attempts OVERRIDING SYSTEM VALUE VALUES (3, 'fqfure9r5gfsbzw8', 0, 'c387f526-3803-4ffe-a77a-0d504c67fb4e', '14', '{"type":"veto","card":"hands-off"}', 'un66j9tjjvckju5p', 1798183011724, 'stale', NULL, 49, '15');
INSERT INTO public.refused_attempts OVERRIDING SYSTEM VALUE VALUES (4, 'fqfure9r5gfsbzw8', 0, '37bdf826-d05c-4e22-9edc-c1dcffa145a0', '25', '{"type":"veto","card":"hands-off"}', 'un66j9tjjvckju5p', 1798183012542, 'stale', NULL, 81, '26');
INSERT INTO public.refused_attempts OVERRIDING SYSTEM VALUE VALUES (5, 'fqfure9r5gfsbzw8', 0, '647163e5-ab9f-4219-82e5-be7adacabe1f', '33', '{"type":"veto","card":"hands-off"}', 'un66j9tjjvckju5p', 1798183013063, 'stale', NULL, 106, '34');
INSERT INTO public.refused_attempts OVERRIDING SYSTEM VALUE VALUES (6, 'fqfure9r5gfsbzw8', 0, '2b201509-d5ae-4926-bd43-2453e52ae8f3', '40', '{"type":"veto","card":"hands-off"}', 'un66j9tjjvckju5p', 1798183013561, 'stale', NULL, 131, '41');
INSERT INTO public.refused_attempts OVERRIDING SYSTEM VALUE VALUES (7, 'fqfure9r5gfsbzw8', 3, '1fe05849-7f66-423d-b19f-61dfee9cf6d3', '48', '{"type":"veto","card":"not-in-this-cinema"}', 'un66j9tjjvckju5p', 1798183014053, 'stale', NULL, 154, '49');
INSERT INTO public.refused_attempts OVERRIDING SYSTEM VALUE VALUES (8, 'fqfure9r5gfsbzw8', 2, 'a3e3d3a6-4653-4300-b2d4-0b089674928f', '72', '{"type":"defend","card":"butter-smear"}', 'un66j9tjjvckju5p', 1798183015473, 'stale', NULL, 222, '73');
INSERT INTO public.refused_attempts OVERRIDING SYSTEM VALUE VALUES (9, 'eauv575rhej8hp88', 1, 'f8236420-bbd9-4ec3-9740-1ffa466cfcb9', '8', '{"type":"veto","card":"hands-off"}', 'un66j9tjjvckju5p', 1798183018144, 'stale', NULL, 29, '9');
INSERT INTO public.refused_attempts OVERRIDING SYSTEM VALUE VALUES (10, 'eauv575rhej8hp88', 3, '9423564a-a08f-438c-9ab2-76a2fa1e320c', '17', '{"type":"veto","card":"hands-off"}', 'un66j9tjjvckju5p', 1798183018696, 'stale', NULL, 54, '18');
INSERT INTO public.refused_attempts OVERRIDING SYSTEM VALUE VALUES (11, 'eauv575rhej8hp88', 3, 'e4cf888b-6501-4305-abd1-3265edc8e0cf', '19', '{"type":"veto","card":"hands-off"}', 'un66j9tjjvckju5p', 1798183018971, 'stale', NULL, 60, '20');
INSERT INTO public.refused_attempts OVERRIDING SYSTEM VALUE VALUES (12, 'eauv575rhej8hp88', 0, '1b48f8b9-20ad-43df-891b-82816eeb3661', '26', '{"type":"veto","card":"hands-off"}', 'un66j9tjjvckju5p', 1798183019767, 'stale', NULL, 85, '27');
INSERT INTO public.refused_attempts OVERRIDING SYSTEM VALUE VALUES (13, 'eauv575rhej8hp88', 3, '49859744-2595-4a9c-8a53-224ff3c9e538', '28', '{"type":"veto","card":"hands-off"}', 'un66j9tjjvckju5p', 1798183019979, 'stale', NULL, 91, '29');
INSERT INTO public.refused_attempts OVERRIDING SYSTEM VALUE VALUES (14, 'eauv575rhej8hp88', 0, '3aa8e078-88de-4d5c-8635-6bdeed39f24c', '65', '{"type":"counter","card":"oh-come-on"}', 'un66j9tjjvckju5p', 1798183023549, 'stale', NULL, 204, '66');
INSERT INTO public.refused_attempts OVERRIDING SYSTEM VALUE VALUES (15, 'eauv575rhej8hp88', 0, '7b1453cd-fa42-478b-b1b3-22ac8aaae031', '67', '{"type":"veto","card":"hands-off"}', 'un66j9tjjvckju5p', 1798183023670, 'stale', NULL, 210, '68');
INSERT INTO public.refused_attempts OVERRIDING SYSTEM VALUE VALUES (16, 'eauv575rhej8hp88', 1, '8791b744-cfe2-4c13-8667-2920a88d0feb', '127', '{"type":"veto","card":"not-in-this-cinema"}', 'un66j9tjjvckju5p', 1798183027365, 'stale', NULL, 388, '128');
INSERT INTO public.refused_attempts OVERRIDING SYSTEM VALUE VALUES (17, 'eauv575rhej8hp88', 0, 'c0666c44-1159-460b-92b6-78ddc0ad88b1', '140', '{"type":"veto","card":"hands-off"}', 'un66j9tjjvckju5p', 1798183028153, 'stale', NULL, 421, NULL);
INSERT INTO public.refused_attempts OVERRIDING SYSTEM VALUE VALUES (18, '3km4zpj3xuqkb2cc', 1, 'late', '0', '{"type":"draw"}', 'un66j9tjjvckju5p', 1798183028488, 'stale', NULL, 8, '2');
INSERT INTO public.refused_attempts OVERRIDING SYSTEM VALUE VALUES (19, '9qsc5me9r6a6fnrb', 1, 'late', '0', '{"type":"draw"}', 'un66j9tjjvckju5p', 1798183032862, 'stale', NULL, 6, '1');
INSERT INTO public.refused_attempts OVERRIDING SYSTEM VALUE VALUES (20, 'shpw4fcu7srnr9ns', 1, 'late', '0', '{"type":"serve","cards":[]}', 'un66j9tjjvckju5p', 1798183037462, 'stale', NULL, 10, '1');
INSERT INTO public.refused_attempts OVERRIDING SYSTEM VALUE VALUES (21, '7a6yfdj5vk8q82sm', 1, 'late', '0', '{"type":"serve","cards":[]}', 'un66j9tjjvckju5p', 1798183040200, 'stale', NULL, 10, '1');


--
-- Data for Name: remarks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.remarks VALUES ('3km4zpj3xuqkb2cc', 1, 0, 8, 1798183028436, NULL, 'It’s on me', NULL);
INSERT INTO public.remarks VALUES ('9qsc5me9r6a6fnrb', 1, 0, 6, 1798183032812, NULL, 'It’s on me', NULL);
INSERT INTO public.remarks VALUES ('shpw4fcu7srnr9ns', 1, 0, 10, 1798183037431, NULL, 'It’s on me', NULL);
INSERT INTO public.remarks VALUES ('7a6yfdj5vk8q82sm', 1, 0, 10, 1798183040153, NULL, 'It’s on me', NULL);


--
-- Data for Name: reports; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.reports OVERRIDING SYSTEM VALUE VALUES (1, 'zd4p6cmrktyuw8vd', 'txg46zpr4q23vvt7', '', 0, 'Look at this name', '{"name" : "Lout", "said" : []}', 1798183009902, NULL);


--
-- Data for Name: rescues; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.rescues VALUES ('fqfure9r5gfsbzw8', 52, 'ban5zcqje94mu8mq', 'zd4p6cmrktyuw8vd', 1798183015832);
INSERT INTO public.rescues VALUES ('fqfure9r5gfsbzw8', 54, 'k3ekksf3w6m6hvkp', '46sf9pye4cuqz5n3', 1798183015832);
INSERT INTO public.rescues VALUES ('fqfure9r5gfsbzw8', 136, 'k3ekksf3w6m6hvkp', '46sf9pye4cuqz5n3', 1798183015832);
INSERT INTO public.rescues VALUES ('fqfure9r5gfsbzw8', 180, 'ban5zcqje94mu8mq', 'zd4p6cmrktyuw8vd', 1798183015832);
INSERT INTO public.rescues VALUES ('eauv575rhej8hp88', 94, 'k3ekksf3w6m6hvkp', '46sf9pye4cuqz5n3', 1798183028143);
INSERT INTO public.rescues VALUES ('eauv575rhej8hp88', 238, 'zd4p6cmrktyuw8vd', 'ban5zcqje94mu8mq', 1798183028143);
INSERT INTO public.rescues VALUES ('eauv575rhej8hp88', 240, '46sf9pye4cuqz5n3', 'k3ekksf3w6m6hvkp', 1798183028143);
INSERT INTO public.rescues VALUES ('eauv575rhej8hp88', 246, 'zd4p6cmrktyuw8vd', '46sf9pye4cuqz5n3', 1798183028143);
INSERT INTO public.rescues VALUES ('eauv575rhej8hp88', 418, 'ban5zcqje94mu8mq', 'k3ekksf3w6m6hvkp', 1798183028143);


--
-- Data for Name: sessions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.sessions VALUES ('b8b127f2d6764191746ddb89a957d2c98203d8fc737069752b3ebbdf745b1af8', 'gz228mzg79rcs2rf', 'jdm57vzat2t4cg3f', 1798183004177);
INSERT INTO public.sessions VALUES ('59bbe253fe70170f2deca50646a27c9bb05d5e2eeed55c921614ed275ad10f6f', 'uxusuk7vz6nqf27t', 'zd4p6cmrktyuw8vd', 1798183005517);
INSERT INTO public.sessions VALUES ('48d0a545937e93ad4ecd4d4df67140c3b344d988ef71e72a5a68d0539d39cf07', 'fq224ssw5rchjbaq', '46sf9pye4cuqz5n3', 1798183005613);
INSERT INTO public.sessions VALUES ('994716c072631dd0a005b020a922e4b9bc78446023469119c0751d3baccc37f7', 'h9xzut6yxjm6xrq3', 'k3ekksf3w6m6hvkp', 1798183005634);
INSERT INTO public.sessions VALUES ('01846b67351c9ae8747b2ca9f3bd17c6aa92f782a3bcb8d6f7c9ba425ec56474', 'w8en3kws2aagyzbk', 'ban5zcqje94mu8mq', 1798183005684);
INSERT INTO public.sessions VALUES ('045bd52bc1b0859c270d9651b873a9c70a7fa8b43b1eaf650119da9d6008985d', '9tkxdenegrde3b2w', 'tz3d9vmcfpcx5k2t', 1798183005718);
INSERT INTO public.sessions VALUES ('ae25912db2cf23ca71a9af45311809a76731e1db7c03ae859144eb98a8cf5cb4', '7zvhky8cg4ngfq3k', 'jdm57vzat2t4cg3f', 1798183007146);
INSERT INTO public.sessions VALUES ('bf9e1b44993599b64b766f6691dbf99bbe53c10b80af30cf1bc90a31b190897b', '4cs8rd79t5hqqf4t', 'c296s4zvyw43dngh', 1798183008158);
INSERT INTO public.sessions VALUES ('a9bd24bc5c543e1b950a4da438eca4365dece948081907e1003c0ae02201ecfb', 'uajw65hwy5qc3hg2', 'txg46zpr4q23vvt7', 1798183009700);


--
-- Data for Name: signing_keys; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.signing_keys VALUES (1, 'b6f3e11d2e4cfeddc4582696c18ae3b429f34884fcc1374a615352a887239472', '24f52cd59c954201b5b2dab0ead88be868be3392f67f6b8c4f990a93a6131809');


--
-- Data for Name: table_members; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.table_members VALUES ('bgvkda565ss2gv7q', 'zd4p6cmrktyuw8vd', NULL);
INSERT INTO public.table_members VALUES ('bgvkda565ss2gv7q', '46sf9pye4cuqz5n3', NULL);
INSERT INTO public.table_members VALUES ('bgvkda565ss2gv7q', 'ban5zcqje94mu8mq', NULL);
INSERT INTO public.table_members VALUES ('bgvkda565ss2gv7q', 'k3ekksf3w6m6hvkp', NULL);
INSERT INTO public.table_members VALUES ('j697jnydqrc6n7jd', 'zd4p6cmrktyuw8vd', NULL);
INSERT INTO public.table_members VALUES ('j697jnydqrc6n7jd', '46sf9pye4cuqz5n3', NULL);
INSERT INTO public.table_members VALUES ('j697jnydqrc6n7jd', 'ban5zcqje94mu8mq', NULL);
INSERT INTO public.table_members VALUES ('j697jnydqrc6n7jd', 'k3ekksf3w6m6hvkp', NULL);
INSERT INTO public.table_members VALUES ('tx93kc483ju4u5sw', 'zd4p6cmrktyuw8vd', NULL);
INSERT INTO public.table_members VALUES ('tx93kc483ju4u5sw', 'tz3d9vmcfpcx5k2t', NULL);
INSERT INTO public.table_members VALUES ('8rmwk4xzhtdn4ra9', 'zd4p6cmrktyuw8vd', NULL);
INSERT INTO public.table_members VALUES ('8rmwk4xzhtdn4ra9', '46sf9pye4cuqz5n3', NULL);
INSERT INTO public.table_members VALUES ('8rmwk4xzhtdn4ra9', 'tz3d9vmcfpcx5k2t', NULL);
INSERT INTO public.table_members VALUES ('d63e8ctqm8c78rvk', 'zd4p6cmrktyuw8vd', NULL);
INSERT INTO public.table_members VALUES ('d63e8ctqm8c78rvk', 'tz3d9vmcfpcx5k2t', NULL);
INSERT INTO public.table_members VALUES ('eyyursq5vgarxnz8', 'zd4p6cmrktyuw8vd', NULL);
INSERT INTO public.table_members VALUES ('eyyursq5vgarxnz8', '46sf9pye4cuqz5n3', NULL);
INSERT INTO public.table_members VALUES ('eyyursq5vgarxnz8', 'tz3d9vmcfpcx5k2t', NULL);
INSERT INTO public.table_members VALUES ('jnp4x5rewsryymmg', 'zd4p6cmrktyuw8vd', NULL);
INSERT INTO public.table_members VALUES ('jnp4x5rewsryymmg', 'tz3d9vmcfpcx5k2t', NULL);


--
-- Data for Name: table_seats; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.table_seats VALUES ('bgvkda565ss2gv7q', 0, 'zd4p6cmrktyuw8vd', NULL, 'nonce-0', true, 1798183010603);
INSERT INTO public.table_seats VALUES ('bgvkda565ss2gv7q', 1, '46sf9pye4cuqz5n3', NULL, 'nonce-1', true, 1798183010697);
INSERT INTO public.table_seats VALUES ('bgvkda565ss2gv7q', 2, 'ban5zcqje94mu8mq', NULL, 'nonce-2', true, 1798183010762);
INSERT INTO public.table_seats VALUES ('bgvkda565ss2gv7q', 3, 'k3ekksf3w6m6hvkp', NULL, 'nonce-3', true, 1798183010817);
INSERT INTO public.table_seats VALUES ('j697jnydqrc6n7jd', 0, 'zd4p6cmrktyuw8vd', NULL, 'nonce-0', true, 1798183017221);
INSERT INTO public.table_seats VALUES ('j697jnydqrc6n7jd', 1, '46sf9pye4cuqz5n3', NULL, 'nonce-1', true, 1798183017293);
INSERT INTO public.table_seats VALUES ('j697jnydqrc6n7jd', 2, 'ban5zcqje94mu8mq', NULL, 'nonce-2', true, 1798183017370);
INSERT INTO public.table_seats VALUES ('j697jnydqrc6n7jd', 3, 'k3ekksf3w6m6hvkp', NULL, 'nonce-3', true, 1798183017485);
INSERT INTO public.table_seats VALUES ('tx93kc483ju4u5sw', 0, 'zd4p6cmrktyuw8vd', NULL, NULL, true, 1798183028264);
INSERT INTO public.table_seats VALUES ('tx93kc483ju4u5sw', 1, 'tz3d9vmcfpcx5k2t', NULL, 'nonce-0', true, 1798183028311);
INSERT INTO public.table_seats VALUES ('tx93kc483ju4u5sw', 2, NULL, 'normal', NULL, true, 1798183028265);
INSERT INTO public.table_seats VALUES ('8rmwk4xzhtdn4ra9', 0, 'zd4p6cmrktyuw8vd', NULL, NULL, true, 1798183032657);
INSERT INTO public.table_seats VALUES ('8rmwk4xzhtdn4ra9', 1, 'tz3d9vmcfpcx5k2t', NULL, 'nonce-0', true, 1798183032737);
INSERT INTO public.table_seats VALUES ('8rmwk4xzhtdn4ra9', 2, NULL, 'normal', NULL, true, 1798183032657);
INSERT INTO public.table_seats VALUES ('d63e8ctqm8c78rvk', 0, 'zd4p6cmrktyuw8vd', NULL, NULL, true, 1798183037290);
INSERT INTO public.table_seats VALUES ('d63e8ctqm8c78rvk', 1, 'tz3d9vmcfpcx5k2t', NULL, 'nonce-0', true, 1798183037324);
INSERT INTO public.table_seats VALUES ('d63e8ctqm8c78rvk', 2, NULL, 'normal', NULL, true, 1798183037290);
INSERT INTO public.table_seats VALUES ('eyyursq5vgarxnz8', 0, 'zd4p6cmrktyuw8vd', NULL, NULL, true, 1798183039866);
INSERT INTO public.table_seats VALUES ('eyyursq5vgarxnz8', 1, 'tz3d9vmcfpcx5k2t', NULL, 'nonce-0', true, 1798183040056);
INSERT INTO public.table_seats VALUES ('eyyursq5vgarxnz8', 2, NULL, 'normal', NULL, true, 1798183039867);
INSERT INTO public.table_seats VALUES ('jnp4x5rewsryymmg', 0, 'zd4p6cmrktyuw8vd', NULL, NULL, true, 1798183042851);
INSERT INTO public.table_seats VALUES ('jnp4x5rewsryymmg', 1, 'tz3d9vmcfpcx5k2t', NULL, 'nonce-0', true, 1798183042908);


--
-- Data for Name: tables; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.tables VALUES ('bgvkda565ss2gv7q', 'popcorn', 4, NULL, '3f3ee4f665038c6cbbe0d9e55ce03a3dca9a2a1a1efe5ab8089b08b99b0da101', '{"moveMs":30000,"windowMs":50,"sealed":true,"botMs":25}', false, 'public', 'd6heu2mnmz73y39d', true, NULL, 'b3b5d0fc4d5d9ef1b8ed453692cb4ef74d0f005e3cda6418ce387e56f76b6809', '6b634d25187839169941447f6a196e55fea9e84cb3882a9b48e5b018e262e50b', 'fqfure9r5gfsbzw8', NULL, 1798183010826);
INSERT INTO public.tables VALUES ('j697jnydqrc6n7jd', 'popcorn', 4, NULL, '3f3ee4f665038c6cbbe0d9e55ce03a3dca9a2a1a1efe5ab8089b08b99b0da101', '{"moveMs":30000,"windowMs":50,"sealed":true,"botMs":25}', false, 'public', 'afq24vqe7pj9tttf', true, NULL, '8f6f09935d9dababadc29d3da0e2ba03d746fbd41cbd67272c6fc53537b27d83', '9044e41731cbc2122e5d3775444e821de6283f3bcf64714edee41d69843eb0ff', 'eauv575rhej8hp88', NULL, 1798183017498);
INSERT INTO public.tables VALUES ('tx93kc483ju4u5sw', 'popcorn', 3, 'zd4p6cmrktyuw8vd', '3f3ee4f665038c6cbbe0d9e55ce03a3dca9a2a1a1efe5ab8089b08b99b0da101', '{"moveMs":86400000,"windowMs":60000,"sealed":false,"botMs":0}', false, 'public', 'vt3u8bxqfhx8zbta', false, NULL, '015e82830212bcc8c933cb716069abbafc1c13f429d9f16a68f75175360657ba', '0e836b7aaf2c2d86a83fe1eb105e6a292b0e1aad66f14d90139e43cd786002dd', '3km4zpj3xuqkb2cc', NULL, 1798183028313);
INSERT INTO public.tables VALUES ('8rmwk4xzhtdn4ra9', 'popcorn', 3, 'zd4p6cmrktyuw8vd', '3f3ee4f665038c6cbbe0d9e55ce03a3dca9a2a1a1efe5ab8089b08b99b0da101', '{"moveMs":86400000,"windowMs":60000,"sealed":false,"botMs":0}', false, 'private', 'jdnvgvm3rbaysrc3', false, NULL, 'beabf9cd42f1585f6bef69a3be9860fc55e48bc9222cc36443969e153cde15a0', '1259854aed35bf277d5b604f335bfb6c7823feffbc524a207e3ab43d13c79077', '9qsc5me9r6a6fnrb', NULL, 1798183032739);
INSERT INTO public.tables VALUES ('d63e8ctqm8c78rvk', 'happy-hour', 3, 'zd4p6cmrktyuw8vd', '2284a00d355041cca03e5b8290c39482e5b95ad978608753ff514e8debb060fe', '{"moveMs":86400000,"windowMs":60000,"sealed":false,"botMs":0}', false, 'public', 'u9fj4386radkat2p', false, NULL, '640bad551a8e50af36d6db3cbdd77d6582492abb8b0afa79166bd0cbc13c506f', 'dca881abedd7bad01c16e7cbc211c2d854f1850d8cd8da480711c2181055ccf3', 'shpw4fcu7srnr9ns', NULL, 1798183037327);
INSERT INTO public.tables VALUES ('eyyursq5vgarxnz8', 'happy-hour', 3, 'zd4p6cmrktyuw8vd', '2284a00d355041cca03e5b8290c39482e5b95ad978608753ff514e8debb060fe', '{"moveMs":86400000,"windowMs":60000,"sealed":false,"botMs":0}', false, 'private', 'v8juxzd52bjtxh4n', false, NULL, '76a54e5d33416c5a0af117f807606908c25ae594aff827b811d4aa379d0efd7c', 'dc8c3f483fe120b7472b5a38e2633cb575258beac48068511138da47abda218c', '7a6yfdj5vk8q82sm', NULL, 1798183040057);
INSERT INTO public.tables VALUES ('jnp4x5rewsryymmg', 'popcorn', 2, 'zd4p6cmrktyuw8vd', '3f3ee4f665038c6cbbe0d9e55ce03a3dca9a2a1a1efe5ab8089b08b99b0da101', '{"moveMs":86400000,"windowMs":60000,"sealed":false,"botMs":0}', false, 'unlisted', 'sxywjpd28fysdq94', false, NULL, 'ac54dc433ed9fe595412f49f3c431cc5102990d3e7ee8eddb6cc71a533d1b6b5', 'd0cb00be238ef70744799db489da16fe629109819955b52c4e26cad781d1fbb4', 'spka4qzgqnvwg2pv', NULL, 1798183042910);


--
-- Data for Name: users; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.users VALUES ('zd4p6cmrktyuw8vd', 'Ada', 'ada', 'scrypt$32768$8$3$2LwKb4NBARxz39MxJnLIoA$a4rKk2_rzjtNsMpO20eaGXJhj1VJBsAbf81yXgHDWw8', '7ffcb79cce91f5dcada34628dfcaf2e52121c8ec3c9a43164bb7d68cb8251f18', 1798183005517, 'player');
INSERT INTO public.users VALUES ('46sf9pye4cuqz5n3', 'Bruno', 'bruno', 'scrypt$32768$8$3$IchYidZNmDQHsWpbndEbcA$ybYK3yLrPlHvr14tjN2uWl7Ye3K45iNpcYvkgvpoPX0', '7ce19529214c872f9fd713bf61285dbc96b5c35e6b5b2d00483007a0fa70d72b', 1798183005613, 'player');
INSERT INTO public.users VALUES ('k3ekksf3w6m6hvkp', 'Żaneta', 'żaneta', 'scrypt$32768$8$3$-fCfI2FTblSYafpPiOUUGw$lDzp0NxJ2IkRBWVIDL0D5UC6ma3qA9LalDV4ejMtpmM', 'd7164983bb8a419ec84ebd732800a41e0b8e795368f403cb09b275a03cb90fe8', 1798183005634, 'player');
INSERT INTO public.users VALUES ('ban5zcqje94mu8mq', 'Celina', 'celina', 'scrypt$32768$8$3$Fi60puXV_y1KEM9JXfxx_Q$4fu-3NZsysdJidUnRYWYU14LDSAtlxq8z8mO5wMLhRs', '707026edb6e67070a6f3ec2c52c0c9bcd73e32b2ea4a1fd9b4eee52bcbf6557a', 1798183005684, 'player');
INSERT INTO public.users VALUES ('tz3d9vmcfpcx5k2t', 'Passer By', NULL, NULL, NULL, 1798183005718, 'player');
INSERT INTO public.users VALUES ('jdm57vzat2t4cg3f', 'admin', 'admin', 'scrypt$32768$8$3$bQrZ8etUo3YhIGWLpNp_Zg$7ejJ6UKI26rJzwTVV2IepCiiLh0l7fd9JcqJZPaSWu4', 'ce9374f1f91005d8eaec88eaf03032d0a2920b2baf9e2129e13dc85eeec3efc7', 1798183004177, 'admin');
INSERT INTO public.users VALUES ('txg46zpr4q23vvt7', 'Lout', 'lout', 'scrypt$32768$8$3$8_9MYLnUgn_c-aAsg7Db8w$pAY3THEG5rUrfyaCpn3MVXFivpI4l5MJS94aBAQqYm8', '4dc4a8a3968bc1a9694932158b5fdb388398146bbf5afd721ea687de0ddc852a', 1798183009700, 'player');
INSERT INTO public.users VALUES ('c296s4zvyw43dngh', 'Marta', 'marta', 'scrypt$32768$8$3$454jZQjgU7a9vvzdaBcxMA$-12HLn6KksMpRG45BdsdgqMbPt1Or8jeJZQtOYxXPOU', '19d71ac5960fd63bb6e6e33a5b54328e82af13c482b6b7a3f15277a4b5ddb69d', 1798183008158, 'moderator');


--
-- Name: messages_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.messages_id_seq', 12, true);


--
-- Name: migrations_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.migrations_id_seq', 3, true);


--
-- Name: moderation_log_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.moderation_log_id_seq', 9, true);


--
-- Name: observations_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.observations_id_seq', 1, false);


--
-- Name: refused_attempts_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.refused_attempts_id_seq', 21, true);


--
-- Name: reports_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.reports_id_seq', 1, true);


--
-- Name: migrations PK_8c82d7f526340ab734260ea46be; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.migrations
    ADD CONSTRAINT "PK_8c82d7f526340ab734260ea46be" PRIMARY KEY (id);


--
-- Name: admin_invitations admin_invitations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.admin_invitations
    ADD CONSTRAINT admin_invitations_pkey PRIMARY KEY (code_hash);


--
-- Name: card_sets card_sets_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.card_sets
    ADD CONSTRAINT card_sets_pkey PRIMARY KEY (hash);


--
-- Name: commits commits_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.commits
    ADD CONSTRAINT commits_pkey PRIMARY KEY (match_id, number);


--
-- Name: disputes disputes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.disputes
    ADD CONSTRAINT disputes_pkey PRIMARY KEY (id);


--
-- Name: match_seats match_seats_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.match_seats
    ADD CONSTRAINT match_seats_pkey PRIMARY KEY (match_id, seat);


--
-- Name: matches matches_game_result_number_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_game_result_number_key UNIQUE (game, result_number);


--
-- Name: matches matches_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_pkey PRIMARY KEY (id);


--
-- Name: measures measures_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.measures
    ADD CONSTRAINT measures_pkey PRIMARY KEY (id);


--
-- Name: messages messages_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_pkey PRIMARY KEY (id);


--
-- Name: moderation_log moderation_log_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.moderation_log
    ADD CONSTRAINT moderation_log_pkey PRIMARY KEY (id);


--
-- Name: nodes nodes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.nodes
    ADD CONSTRAINT nodes_pkey PRIMARY KEY (id);


--
-- Name: observations observations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.observations
    ADD CONSTRAINT observations_pkey PRIMARY KEY (id);


--
-- Name: queue_entries queue_entries_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.queue_entries
    ADD CONSTRAINT queue_entries_pkey PRIMARY KEY (user_id);


--
-- Name: ratings ratings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_pkey PRIMARY KEY (user_id, game);


--
-- Name: records records_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.records
    ADD CONSTRAINT records_pkey PRIMARY KEY (match_id);


--
-- Name: refolds refolds_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.refolds
    ADD CONSTRAINT refolds_pkey PRIMARY KEY (game);


--
-- Name: refused_attempts refused_attempts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.refused_attempts
    ADD CONSTRAINT refused_attempts_pkey PRIMARY KEY (id);


--
-- Name: remarks remarks_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.remarks
    ADD CONSTRAINT remarks_pkey PRIMARY KEY (match_id, seat, number);


--
-- Name: reports reports_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_pkey PRIMARY KEY (id);


--
-- Name: rescues rescues_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rescues
    ADD CONSTRAINT rescues_pkey PRIMARY KEY (match_id, seq);


--
-- Name: sessions sessions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (token_hash);


--
-- Name: signing_keys signing_keys_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.signing_keys
    ADD CONSTRAINT signing_keys_pkey PRIMARY KEY (number);


--
-- Name: signing_keys signing_keys_public_key_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.signing_keys
    ADD CONSTRAINT signing_keys_public_key_key UNIQUE (public_key);


--
-- Name: table_members table_members_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.table_members
    ADD CONSTRAINT table_members_pkey PRIMARY KEY (table_id, user_id);


--
-- Name: table_seats table_seats_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.table_seats
    ADD CONSTRAINT table_seats_pkey PRIMARY KEY (table_id, seat);


--
-- Name: table_seats table_seats_table_id_user_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.table_seats
    ADD CONSTRAINT table_seats_table_id_user_id_key UNIQUE (table_id, user_id);


--
-- Name: tables tables_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tables
    ADD CONSTRAINT tables_pkey PRIMARY KEY (id);


--
-- Name: users users_name_key_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_name_key_key UNIQUE (name_key);


--
-- Name: users users_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_pkey PRIMARY KEY (id);


--
-- Name: archive; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX archive ON public.matches USING btree (started_at, id) WHERE ((rated IS NOT NULL) AND (visibility = 'public'::text));


--
-- Name: archive_by_game; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX archive_by_game ON public.matches USING btree (game, started_at, id) WHERE ((rated IS NOT NULL) AND (visibility = 'public'::text));


--
-- Name: archive_by_ranking; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX archive_by_ranking ON public.matches USING btree (ranked, started_at, id) WHERE ((rated IS NOT NULL) AND (visibility = 'public'::text));


--
-- Name: disputes_by_chain; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX disputes_by_chain ON public.disputes USING btree (match_id, chain);


--
-- Name: disputes_by_time; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX disputes_by_time ON public.disputes USING btree (at, id);


--
-- Name: disputes_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX disputes_by_user ON public.disputes USING btree (user_id, at, id);


--
-- Name: distinct_reports; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX distinct_reports ON public.reports USING btree (reporter_id, user_id, table_id, message_id, md5((evidence)::text)) WHERE (closed_at IS NULL);


--
-- Name: former_names; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX former_names ON public.measures USING btree (former_key) WHERE (former_key IS NOT NULL);


--
-- Name: gathering_tables; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX gathering_tables ON public.tables USING btree (touched_at) WHERE (match_id IS NULL);


--
-- Name: hidden_messages; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX hidden_messages ON public.messages USING btree (hidden_by) WHERE (hidden_by IS NOT NULL);


--
-- Name: hidden_remarks; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX hidden_remarks ON public.remarks USING btree (hidden_by) WHERE (hidden_by IS NOT NULL);


--
-- Name: histories; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX histories ON public.match_seats USING btree (user_id, started_at, match_id);


--
-- Name: leaderboards; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX leaderboards ON public.ratings USING btree (game, rating, user_id) WHERE (NOT provisional);


--
-- Name: leavings; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX leavings ON public.match_seats USING btree (user_id, left_ranked_at) WHERE (left_ranked_at IS NOT NULL);


--
-- Name: live_matches; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX live_matches ON public.matches USING btree (id) WHERE (ended_at IS NULL);


--
-- Name: live_public_matches; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX live_public_matches ON public.matches USING btree (started_at, id) WHERE ((ended_at IS NULL) AND (visibility = 'public'::text));


--
-- Name: matches_by_table; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX matches_by_table ON public.matches USING btree (table_id);


--
-- Name: measures_by_match; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX measures_by_match ON public.measures USING btree (match_id) WHERE (match_id IS NOT NULL);


--
-- Name: measures_by_time; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX measures_by_time ON public.measures USING btree (at, id);


--
-- Name: measures_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX measures_by_user ON public.measures USING btree (user_id, at) WHERE (user_id IS NOT NULL);


--
-- Name: messages_by_audience; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX messages_by_audience ON public.messages USING btree (audience_of, id) WHERE (audience_of IS NOT NULL);


--
-- Name: messages_by_table; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX messages_by_table ON public.messages USING btree (table_id, id);


--
-- Name: messages_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX messages_by_user ON public.messages USING btree (user_id);


--
-- Name: observations_by_match; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX observations_by_match ON public.observations USING btree (match_id);


--
-- Name: open_disputes; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX open_disputes ON public.disputes USING btree (urgency, id) WHERE (verdict_id IS NULL);


--
-- Name: open_reports; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX open_reports ON public.reports USING btree (id) WHERE (closed_at IS NULL);


--
-- Name: open_tables; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX open_tables ON public.tables USING btree (touched_at, id) WHERE ((match_id IS NULL) AND (visibility = 'public'::text) AND (NOT ranked));


--
-- Name: public_histories; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX public_histories ON public.match_seats USING btree (user_id, started_at, match_id) WHERE ((place IS NOT NULL) AND listed);


--
-- Name: queue_by_table; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX queue_by_table ON public.queue_entries USING btree (table_id);


--
-- Name: rated_pairs; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX rated_pairs ON public.matches USING btree (game, pair, ended_at) WHERE ((pair IS NOT NULL) AND (rated = 'yes'::text));


--
-- Name: rating_graphs; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX rating_graphs ON public.match_seats USING btree (user_id, game, result_number) WHERE (rating_after IS NOT NULL);


--
-- Name: ready_checks; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ready_checks ON public.tables USING btree (ready_by) WHERE (ready_by IS NOT NULL);


--
-- Name: refused_attempts_by_prompt; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX refused_attempts_by_prompt ON public.refused_attempts USING btree (match_id, seat, open_prompt);


--
-- Name: reports_by_reporter; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reports_by_reporter ON public.reports USING btree (reporter_id);


--
-- Name: reports_by_subject; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reports_by_subject ON public.reports USING btree (user_id);


--
-- Name: rescues_by_pair; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX rescues_by_pair ON public.rescues USING btree (by_id, of_id, at);


--
-- Name: sessions_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX sessions_by_user ON public.sessions USING btree (user_id);


--
-- Name: staff; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX staff ON public.users USING btree (role) WHERE (role <> 'player'::text);


--
-- Name: table_members_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX table_members_by_user ON public.table_members USING btree (user_id);


--
-- Name: table_seats_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX table_seats_by_user ON public.table_seats USING btree (user_id);


--
-- Name: unsettled_matches; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX unsettled_matches ON public.matches USING btree (ended_at, id) WHERE ((ended_at IS NOT NULL) AND (rated IS NULL));


--
-- Name: unsettled_seats; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX unsettled_seats ON public.match_seats USING btree (user_id, started_at) WHERE (place IS NULL);


--
-- Name: voids; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX voids ON public.matches USING btree (game, result_number) WHERE voided;


--
-- Name: voids_to_apply; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX voids_to_apply ON public.matches USING btree (game) WHERE ((result_number IS NOT NULL) AND (voided <> (rated = 'void'::text)));


--
-- Name: card_sets append_only; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.card_sets FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();


--
-- Name: commits append_only; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.commits FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();


--
-- Name: moderation_log append_only; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.moderation_log FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();


--
-- Name: observations append_only; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.observations FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();


--
-- Name: records append_only; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.records FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();


--
-- Name: refused_attempts append_only; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.refused_attempts FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();


--
-- Name: commits commits_match_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.commits
    ADD CONSTRAINT commits_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id);


--
-- Name: disputes disputes_claimed_by_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.disputes
    ADD CONSTRAINT disputes_claimed_by_fkey FOREIGN KEY (claimed_by) REFERENCES public.users(id);


--
-- Name: disputes disputes_match_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.disputes
    ADD CONSTRAINT disputes_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id);


--
-- Name: disputes disputes_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.disputes
    ADD CONSTRAINT disputes_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: disputes disputes_verdict_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.disputes
    ADD CONSTRAINT disputes_verdict_id_fkey FOREIGN KEY (verdict_id) REFERENCES public.measures(id);


--
-- Name: match_seats match_seats_match_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.match_seats
    ADD CONSTRAINT match_seats_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id);


--
-- Name: match_seats match_seats_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.match_seats
    ADD CONSTRAINT match_seats_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: matches matches_card_set_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_card_set_fkey FOREIGN KEY (card_set) REFERENCES public.card_sets(hash);


--
-- Name: matches matches_table_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id);


--
-- Name: measures measures_by_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.measures
    ADD CONSTRAINT measures_by_id_fkey FOREIGN KEY (by_id) REFERENCES public.users(id);


--
-- Name: measures measures_match_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.measures
    ADD CONSTRAINT measures_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id);


--
-- Name: measures measures_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.measures
    ADD CONSTRAINT measures_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: messages messages_audience_of_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_audience_of_fkey FOREIGN KEY (audience_of) REFERENCES public.matches(id);


--
-- Name: messages messages_hidden_by_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_hidden_by_fkey FOREIGN KEY (hidden_by) REFERENCES public.measures(id);


--
-- Name: messages messages_table_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;


--
-- Name: messages messages_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: moderation_log moderation_log_by_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.moderation_log
    ADD CONSTRAINT moderation_log_by_id_fkey FOREIGN KEY (by_id) REFERENCES public.users(id);


--
-- Name: observations observations_match_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.observations
    ADD CONSTRAINT observations_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id);


--
-- Name: queue_entries queue_entries_table_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.queue_entries
    ADD CONSTRAINT queue_entries_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE SET NULL;


--
-- Name: queue_entries queue_entries_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.queue_entries
    ADD CONSTRAINT queue_entries_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: ratings ratings_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: records records_match_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.records
    ADD CONSTRAINT records_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id);


--
-- Name: refused_attempts refused_attempts_match_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.refused_attempts
    ADD CONSTRAINT refused_attempts_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id);


--
-- Name: remarks remarks_hidden_by_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.remarks
    ADD CONSTRAINT remarks_hidden_by_fkey FOREIGN KEY (hidden_by) REFERENCES public.measures(id);


--
-- Name: remarks remarks_match_id_seat_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.remarks
    ADD CONSTRAINT remarks_match_id_seat_fkey FOREIGN KEY (match_id, seat) REFERENCES public.match_seats(match_id, seat);


--
-- Name: reports reports_reporter_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_reporter_id_fkey FOREIGN KEY (reporter_id) REFERENCES public.users(id);


--
-- Name: reports reports_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: rescues rescues_by_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rescues
    ADD CONSTRAINT rescues_by_id_fkey FOREIGN KEY (by_id) REFERENCES public.users(id);


--
-- Name: rescues rescues_match_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rescues
    ADD CONSTRAINT rescues_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id);


--
-- Name: rescues rescues_of_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rescues
    ADD CONSTRAINT rescues_of_id_fkey FOREIGN KEY (of_id) REFERENCES public.users(id);


--
-- Name: sessions sessions_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: table_members table_members_table_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.table_members
    ADD CONSTRAINT table_members_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;


--
-- Name: table_members table_members_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.table_members
    ADD CONSTRAINT table_members_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: table_seats table_seats_table_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.table_seats
    ADD CONSTRAINT table_seats_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;


--
-- Name: table_seats table_seats_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.table_seats
    ADD CONSTRAINT table_seats_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: tables tables_card_set_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tables
    ADD CONSTRAINT tables_card_set_fkey FOREIGN KEY (card_set) REFERENCES public.card_sets(hash);


--
-- Name: tables tables_host_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tables
    ADD CONSTRAINT tables_host_id_fkey FOREIGN KEY (host_id) REFERENCES public.users(id);


--
-- PostgreSQL database dump complete
--


