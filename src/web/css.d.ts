// The bundler turns an imported style sheet into a file that is fetched with the code.
declare module "*.css";
