import { counted, defineWords } from "../../words/define.ts";

export const usePublishWords = defineWords(
  {
    title: "Publish",
    about:
      "Make a site of your game, which friends play from a link. It is all in one zip, and needs no server of its own.",
    download: "Download the site",
    working: "Packing…",
    done: (name: string, files: number, size: string): string =>
      `Downloaded ${name}: ${counted(files, "file", "files")}, ${size}.`,
    failed: (why: string): string => `The site could not be made. ${why}`,
    missing: "The game names these files, and its folder lacks them. The site does without:",
    tooLarge: "itch.io takes at most 1,000 files and 500 MB. Other hosts may take this site.",
    noCredits: "The game has no credits. Add them, so that players know who made it.",
    addCredits: "Open game.yaml",
    holds: "What the site holds",
    rules: "Files of rules and cards",
    icons: "Icons",
    media: "Pictures, fonts and sounds",
    languages: "Languages",
    promise:
      "It works from any folder of a host, in a frame, and offline once opened. Credits and licences are included.",
    readable: "Anyone who plays can read your sheets, with their notes and comments.",
    itch: "On itch.io",
    itchSteps: [
      "Create a project, and set its kind to HTML.",
      "Upload the zip, and mark it as played in the browser.",
      "Give the frame 1280 by 800 pixels, and turn on the fullscreen button and mobile play.",
    ],
    host: "On any other host",
    hostSteps: [
      "Unzip it, and upload the files to a static host, such as GitHub Pages or Netlify.",
      "Share the address of index.html. Over HTTPS, players can install the game as an app.",
      "To update it, upload a new copy. Saves and progress are kept.",
    ],
  },
  {
    title: "Publicar",
    about: "Crea un sitio con tu juego, para jugarlo desde un enlace. Va todo en un zip y no necesita servidor propio.",
    download: "Descargar el sitio",
    working: "Empaquetando…",
    done: (name, files, size) => `Se ha descargado ${name}: ${counted(files, "archivo", "archivos")}, ${size}.`,
    failed: (why) => `No se ha podido crear el sitio. ${why}`,
    missing: "El juego nombra estos archivos, que no están en su carpeta. El sitio irá sin ellos:",
    tooLarge: "itch.io admite como mucho 1000 archivos y 500 MB. Puede que otros alojamientos sí lo admitan.",
    noCredits: "El juego no tiene créditos. Añádelos para que se sepa quién lo hizo.",
    addCredits: "Abrir game.yaml",
    holds: "Qué contiene el sitio",
    rules: "Archivos de reglas y cartas",
    icons: "Iconos",
    media: "Imágenes, fuentes y sonidos",
    languages: "Idiomas",
    promise:
      "Funciona desde cualquier carpeta, dentro de un marco y sin conexión una vez abierto. Incluye créditos y licencias.",
    readable: "Quien juegue puede leer tus hojas, con sus notas y comentarios.",
    itch: "En itch.io",
    itchSteps: [
      "Crea un proyecto de tipo HTML.",
      "Sube el zip y marca que se juega en el navegador.",
      "Dale al marco 1280 por 800 píxeles, y activa el botón de pantalla completa y el juego en móviles.",
    ],
    host: "En cualquier otro alojamiento",
    hostSteps: [
      "Descomprímelo y sube los archivos a un alojamiento estático, como GitHub Pages o Netlify.",
      "Comparte la dirección de index.html. Con HTTPS, el juego se puede instalar como aplicación.",
      "Para actualizarlo, sube una copia nueva. Las partidas y el progreso se conservan.",
    ],
  },
);
