var po=Object.defineProperty;var mo=Object.getOwnPropertyDescriptor;var p=(s,t,e)=>()=>{if(e)throw e[0];try{return s&&(t=s(s=0)),t}catch(n){throw e=[n],n}};var g=(s,t,e,n)=>{for(var o=n>1?void 0:n?mo(t,e):t,r=s.length-1,i;r>=0;r--)(i=s[r])&&(o=(n?i(t,e,o):i(o))||o);return n&&o&&po(t,e,o),o};var ht,pt,Nt,ms,Ve,us,k,gs,Lt,jt=p(()=>{ht=globalThis,pt=ht.ShadowRoot&&(ht.ShadyCSS===void 0||ht.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,Nt=Symbol(),ms=new WeakMap,Ve=class{constructor(t,e,n){if(this._$cssResult$=!0,n!==Nt)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=t,this.t=e}get styleSheet(){let t=this.o,e=this.t;if(pt&&t===void 0){let n=e!==void 0&&e.length===1;n&&(t=ms.get(e)),t===void 0&&((this.o=t=new CSSStyleSheet).replaceSync(this.cssText),n&&ms.set(e,t))}return t}toString(){return this.cssText}},us=s=>new Ve(typeof s=="string"?s:s+"",void 0,Nt),k=(s,...t)=>{let e=s.length===1?s[0]:t.reduce((n,o,r)=>n+(i=>{if(i._$cssResult$===!0)return i.cssText;if(typeof i=="number")return i;throw Error("Value passed to 'css' function must be a 'css' function result: "+i+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(o)+s[r+1],s[0]);return new Ve(e,s,Nt)},gs=(s,t)=>{if(pt)s.adoptedStyleSheets=t.map(e=>e instanceof CSSStyleSheet?e:e.styleSheet);else for(let e of t){let n=document.createElement("style"),o=ht.litNonce;o!==void 0&&n.setAttribute("nonce",o),n.textContent=e.cssText,s.appendChild(n)}},Lt=pt?s=>s:s=>s instanceof CSSStyleSheet?(t=>{let e="";for(let n of t.cssRules)e+=n.cssText;return us(e)})(s):s});var uo,go,fo,wo,yo,vo,pe,fs,$o,bo,Ke,Ye,mt,ws,se,Ge=p(()=>{jt();jt();({is:uo,defineProperty:go,getOwnPropertyDescriptor:fo,getOwnPropertyNames:wo,getOwnPropertySymbols:yo,getPrototypeOf:vo}=Object),pe=globalThis,fs=pe.trustedTypes,$o=fs?fs.emptyScript:"",bo=pe.reactiveElementPolyfillSupport,Ke=(s,t)=>s,Ye={toAttribute(s,t){switch(t){case Boolean:s=s?$o:null;break;case Object:case Array:s=s==null?s:JSON.stringify(s)}return s},fromAttribute(s,t){let e=s;switch(t){case Boolean:e=s!==null;break;case Number:e=s===null?null:Number(s);break;case Object:case Array:try{e=JSON.parse(s)}catch{e=null}}return e}},mt=(s,t)=>!uo(s,t),ws={attribute:!0,type:String,converter:Ye,reflect:!1,useDefault:!1,hasChanged:mt};Symbol.metadata??(Symbol.metadata=Symbol("metadata")),pe.litPropertyMetadata??(pe.litPropertyMetadata=new WeakMap);se=class extends HTMLElement{static addInitializer(t){this._$Ei(),(this.l??(this.l=[])).push(t)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(t,e=ws){if(e.state&&(e.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(t)&&((e=Object.create(e)).wrapped=!0),this.elementProperties.set(t,e),!e.noAccessor){let n=Symbol(),o=this.getPropertyDescriptor(t,n,e);o!==void 0&&go(this.prototype,t,o)}}static getPropertyDescriptor(t,e,n){let{get:o,set:r}=fo(this.prototype,t)??{get(){return this[e]},set(i){this[e]=i}};return{get:o,set(i){let a=o?.call(this);r?.call(this,i),this.requestUpdate(t,a,n)},configurable:!0,enumerable:!0}}static getPropertyOptions(t){return this.elementProperties.get(t)??ws}static _$Ei(){if(this.hasOwnProperty(Ke("elementProperties")))return;let t=vo(this);t.finalize(),t.l!==void 0&&(this.l=[...t.l]),this.elementProperties=new Map(t.elementProperties)}static finalize(){if(this.hasOwnProperty(Ke("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(Ke("properties"))){let e=this.properties,n=[...wo(e),...yo(e)];for(let o of n)this.createProperty(o,e[o])}let t=this[Symbol.metadata];if(t!==null){let e=litPropertyMetadata.get(t);if(e!==void 0)for(let[n,o]of e)this.elementProperties.set(n,o)}this._$Eh=new Map;for(let[e,n]of this.elementProperties){let o=this._$Eu(e,n);o!==void 0&&this._$Eh.set(o,e)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(t){let e=[];if(Array.isArray(t)){let n=new Set(t.flat(1/0).reverse());for(let o of n)e.unshift(Lt(o))}else t!==void 0&&e.push(Lt(t));return e}static _$Eu(t,e){let n=e.attribute;return n===!1?void 0:typeof n=="string"?n:typeof t=="string"?t.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(t=>this.enableUpdating=t),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(t=>t(this))}addController(t){(this._$EO??(this._$EO=new Set)).add(t),this.renderRoot!==void 0&&this.isConnected&&t.hostConnected?.()}removeController(t){this._$EO?.delete(t)}_$E_(){let t=new Map,e=this.constructor.elementProperties;for(let n of e.keys())this.hasOwnProperty(n)&&(t.set(n,this[n]),delete this[n]);t.size>0&&(this._$Ep=t)}createRenderRoot(){let t=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return gs(t,this.constructor.elementStyles),t}connectedCallback(){this.renderRoot??(this.renderRoot=this.createRenderRoot()),this.enableUpdating(!0),this._$EO?.forEach(t=>t.hostConnected?.())}enableUpdating(t){}disconnectedCallback(){this._$EO?.forEach(t=>t.hostDisconnected?.())}attributeChangedCallback(t,e,n){this._$AK(t,n)}_$ET(t,e){let n=this.constructor.elementProperties.get(t),o=this.constructor._$Eu(t,n);if(o!==void 0&&n.reflect===!0){let r=(n.converter?.toAttribute!==void 0?n.converter:Ye).toAttribute(e,n.type);this._$Em=t,r==null?this.removeAttribute(o):this.setAttribute(o,r),this._$Em=null}}_$AK(t,e){let n=this.constructor,o=n._$Eh.get(t);if(o!==void 0&&this._$Em!==o){let r=n.getPropertyOptions(o),i=typeof r.converter=="function"?{fromAttribute:r.converter}:r.converter?.fromAttribute!==void 0?r.converter:Ye;this._$Em=o;let a=i.fromAttribute(e,r.type);this[o]=a??this._$Ej?.get(o)??a,this._$Em=null}}requestUpdate(t,e,n,o=!1,r){if(t!==void 0){let i=this.constructor;if(o===!1&&(r=this[t]),n??(n=i.getPropertyOptions(t)),!((n.hasChanged??mt)(r,e)||n.useDefault&&n.reflect&&r===this._$Ej?.get(t)&&!this.hasAttribute(i._$Eu(t,n))))return;this.C(t,e,n)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(t,e,{useDefault:n,reflect:o,wrapped:r},i){n&&!(this._$Ej??(this._$Ej=new Map)).has(t)&&(this._$Ej.set(t,i??e??this[t]),r!==!0||i!==void 0)||(this._$AL.has(t)||(this.hasUpdated||n||(e=void 0),this._$AL.set(t,e)),o===!0&&this._$Em!==t&&(this._$Eq??(this._$Eq=new Set)).add(t))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(e){Promise.reject(e)}let t=this.scheduleUpdate();return t!=null&&await t,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??(this.renderRoot=this.createRenderRoot()),this._$Ep){for(let[o,r]of this._$Ep)this[o]=r;this._$Ep=void 0}let n=this.constructor.elementProperties;if(n.size>0)for(let[o,r]of n){let{wrapped:i}=r,a=this[o];i!==!0||this._$AL.has(o)||a===void 0||this.C(o,void 0,r,a)}}let t=!1,e=this._$AL;try{t=this.shouldUpdate(e),t?(this.willUpdate(e),this._$EO?.forEach(n=>n.hostUpdate?.()),this.update(e)):this._$EM()}catch(n){throw t=!1,this._$EM(),n}t&&this._$AE(e)}willUpdate(t){}_$AE(t){this._$EO?.forEach(e=>e.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(t)),this.updated(t)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(t){return!0}update(t){this._$Eq&&(this._$Eq=this._$Eq.forEach(e=>this._$ET(e,this[e]))),this._$EM()}updated(t){}firstUpdated(t){}};se.elementStyles=[],se.shadowRootOptions={mode:"open"},se[Ke("elementProperties")]=new Map,se[Ke("finalized")]=new Map,bo?.({ReactiveElement:se}),(pe.reactiveElementVersions??(pe.reactiveElementVersions=[])).push("2.1.2")});function Ts(s,t){if(!zt(s)||!s.hasOwnProperty("raw"))throw Error("invalid template strings array");return vs!==void 0?vs.createHTML(t):t}function $e(s,t,e=s,n){if(t===N)return t;let o=n!==void 0?e._$Co?.[n]:e._$Cl,r=Xe(t)?void 0:t._$litDirective$;return o?.constructor!==r&&(o?._$AO?.(!1),r===void 0?o=void 0:(o=new r(s),o._$AT(s,e,n)),n!==void 0?(e._$Co??(e._$Co=[]))[n]=o:e._$Cl=o),o!==void 0&&(t=$e(s,o._$AS(s,t.values),o,n)),t}var Je,ys,ut,vs,It,ne,Wt,xo,ve,Ze,Xe,zt,Ss,Ut,Qe,$s,bs,we,xs,ks,As,qt,d,O,Es,N,h,_s,ye,Ms,et,gt,Oe,be,ft,wt,yt,vt,Hs,ko,Os,oe=p(()=>{Je=globalThis,ys=s=>s,ut=Je.trustedTypes,vs=ut?ut.createPolicy("lit-html",{createHTML:s=>s}):void 0,It="$lit$",ne=`lit$${Math.random().toFixed(9).slice(2)}$`,Wt="?"+ne,xo=`<${Wt}>`,ve=document,Ze=()=>ve.createComment(""),Xe=s=>s===null||typeof s!="object"&&typeof s!="function",zt=Array.isArray,Ss=s=>zt(s)||typeof s?.[Symbol.iterator]=="function",Ut=`[ 	
\f\r]`,Qe=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,$s=/-->/g,bs=/>/g,we=RegExp(`>|${Ut}(?:([^\\s"'>=/]+)(${Ut}*=${Ut}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),xs=/'/g,ks=/"/g,As=/^(?:script|style|textarea|title)$/i,qt=s=>(t,...e)=>({_$litType$:s,strings:t,values:e}),d=qt(1),O=qt(2),Es=qt(3),N=Symbol.for("lit-noChange"),h=Symbol.for("lit-nothing"),_s=new WeakMap,ye=ve.createTreeWalker(ve,129);Ms=(s,t)=>{let e=s.length-1,n=[],o,r=t===2?"<svg>":t===3?"<math>":"",i=Qe;for(let a=0;a<e;a++){let l=s[a],c,m,u=-1,f=0;for(;f<l.length&&(i.lastIndex=f,m=i.exec(l),m!==null);)f=i.lastIndex,i===Qe?m[1]==="!--"?i=$s:m[1]!==void 0?i=bs:m[2]!==void 0?(As.test(m[2])&&(o=RegExp("</"+m[2],"g")),i=we):m[3]!==void 0&&(i=we):i===we?m[0]===">"?(i=o??Qe,u=-1):m[1]===void 0?u=-2:(u=i.lastIndex-m[2].length,c=m[1],i=m[3]===void 0?we:m[3]==='"'?ks:xs):i===ks||i===xs?i=we:i===$s||i===bs?i=Qe:(i=we,o=void 0);let A=i===we&&s[a+1].startsWith("/>")?" ":"";r+=i===Qe?l+xo:u>=0?(n.push(c),l.slice(0,u)+It+l.slice(u)+ne+A):l+ne+(u===-2?a:A)}return[Ts(s,r+(s[e]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),n]},et=class s{constructor({strings:t,_$litType$:e},n){let o;this.parts=[];let r=0,i=0,a=t.length-1,l=this.parts,[c,m]=Ms(t,e);if(this.el=s.createElement(c,n),ye.currentNode=this.el.content,e===2||e===3){let u=this.el.content.firstChild;u.replaceWith(...u.childNodes)}for(;(o=ye.nextNode())!==null&&l.length<a;){if(o.nodeType===1){if(o.hasAttributes())for(let u of o.getAttributeNames())if(u.endsWith(It)){let f=m[i++],A=o.getAttribute(u).split(ne),E=/([.?@])?(.*)/.exec(f);l.push({type:1,index:r,name:E[2],strings:A,ctor:E[1]==="."?ft:E[1]==="?"?wt:E[1]==="@"?yt:be}),o.removeAttribute(u)}else u.startsWith(ne)&&(l.push({type:6,index:r}),o.removeAttribute(u));if(As.test(o.tagName)){let u=o.textContent.split(ne),f=u.length-1;if(f>0){o.textContent=ut?ut.emptyScript:"";for(let A=0;A<f;A++)o.append(u[A],Ze()),ye.nextNode(),l.push({type:2,index:++r});o.append(u[f],Ze())}}}else if(o.nodeType===8)if(o.data===Wt)l.push({type:2,index:r});else{let u=-1;for(;(u=o.data.indexOf(ne,u+1))!==-1;)l.push({type:7,index:r}),u+=ne.length-1}r++}}static createElement(t,e){let n=ve.createElement("template");return n.innerHTML=t,n}};gt=class{constructor(t,e){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=e}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:e},parts:n}=this._$AD,o=(t?.creationScope??ve).importNode(e,!0);ye.currentNode=o;let r=ye.nextNode(),i=0,a=0,l=n[0];for(;l!==void 0;){if(i===l.index){let c;l.type===2?c=new Oe(r,r.nextSibling,this,t):l.type===1?c=new l.ctor(r,l.name,l.strings,this,t):l.type===6&&(c=new vt(r,this,t)),this._$AV.push(c),l=n[++a]}i!==l?.index&&(r=ye.nextNode(),i++)}return ye.currentNode=ve,o}p(t){let e=0;for(let n of this._$AV)n!==void 0&&(n.strings!==void 0?(n._$AI(t,n,e),e+=n.strings.length-2):n._$AI(t[e])),e++}},Oe=class s{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,e,n,o){this.type=2,this._$AH=h,this._$AN=void 0,this._$AA=t,this._$AB=e,this._$AM=n,this.options=o,this._$Cv=o?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,e=this._$AM;return e!==void 0&&t?.nodeType===11&&(t=e.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,e=this){t=$e(this,t,e),Xe(t)?t===h||t==null||t===""?(this._$AH!==h&&this._$AR(),this._$AH=h):t!==this._$AH&&t!==N&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):Ss(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==h&&Xe(this._$AH)?this._$AA.nextSibling.data=t:this.T(ve.createTextNode(t)),this._$AH=t}$(t){let{values:e,_$litType$:n}=t,o=typeof n=="number"?this._$AC(t):(n.el===void 0&&(n.el=et.createElement(Ts(n.h,n.h[0]),this.options)),n);if(this._$AH?._$AD===o)this._$AH.p(e);else{let r=new gt(o,this),i=r.u(this.options);r.p(e),this.T(i),this._$AH=r}}_$AC(t){let e=_s.get(t.strings);return e===void 0&&_s.set(t.strings,e=new et(t)),e}k(t){zt(this._$AH)||(this._$AH=[],this._$AR());let e=this._$AH,n,o=0;for(let r of t)o===e.length?e.push(n=new s(this.O(Ze()),this.O(Ze()),this,this.options)):n=e[o],n._$AI(r),o++;o<e.length&&(this._$AR(n&&n._$AB.nextSibling,o),e.length=o)}_$AR(t=this._$AA.nextSibling,e){for(this._$AP?.(!1,!0,e);t!==this._$AB;){let n=ys(t).nextSibling;ys(t).remove(),t=n}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},be=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,e,n,o,r){this.type=1,this._$AH=h,this._$AN=void 0,this.element=t,this.name=e,this._$AM=o,this.options=r,n.length>2||n[0]!==""||n[1]!==""?(this._$AH=Array(n.length-1).fill(new String),this.strings=n):this._$AH=h}_$AI(t,e=this,n,o){let r=this.strings,i=!1;if(r===void 0)t=$e(this,t,e,0),i=!Xe(t)||t!==this._$AH&&t!==N,i&&(this._$AH=t);else{let a=t,l,c;for(t=r[0],l=0;l<r.length-1;l++)c=$e(this,a[n+l],e,l),c===N&&(c=this._$AH[l]),i||(i=!Xe(c)||c!==this._$AH[l]),c===h?t=h:t!==h&&(t+=(c??"")+r[l+1]),this._$AH[l]=c}i&&!o&&this.j(t)}j(t){t===h?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},ft=class extends be{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===h?void 0:t}},wt=class extends be{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==h)}},yt=class extends be{constructor(t,e,n,o,r){super(t,e,n,o,r),this.type=5}_$AI(t,e=this){if((t=$e(this,t,e,0)??h)===N)return;let n=this._$AH,o=t===h&&n!==h||t.capture!==n.capture||t.once!==n.once||t.passive!==n.passive,r=t!==h&&(n===h||o);o&&this.element.removeEventListener(this.name,this,n),r&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},vt=class{constructor(t,e,n){this.element=t,this.type=6,this._$AN=void 0,this._$AM=e,this.options=n}get _$AU(){return this._$AM._$AU}_$AI(t){$e(this,t)}},Hs={M:It,P:ne,A:Wt,C:1,L:Ms,R:gt,D:Ss,V:$e,I:Oe,H:be,N:wt,U:yt,B:ft,F:vt},ko=Je.litHtmlPolyfillSupport;ko?.(et,Oe),(Je.litHtmlVersions??(Je.litHtmlVersions=[])).push("3.3.3");Os=(s,t,e)=>{let n=e?.renderBefore??t,o=n._$litPart$;if(o===void 0){let r=e?.renderBefore??null;n._$litPart$=o=new Oe(t.insertBefore(Ze(),r),r,void 0,e??{})}return o._$AI(s),o}});var tt,Q,_o,Cs=p(()=>{Ge();Ge();oe();oe();tt=globalThis,Q=class extends se{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){var e;let t=super.createRenderRoot();return(e=this.renderOptions).renderBefore??(e.renderBefore=t.firstChild),t}update(t){let e=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(t),this._$Do=Os(e,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return N}};Q._$litElement$=!0,Q.finalized=!0,tt.litElementHydrateSupport?.({LitElement:Q});_o=tt.litElementPolyfillSupport;_o?.({LitElement:Q});(tt.litElementVersions??(tt.litElementVersions=[])).push("4.2.2")});var Rs=p(()=>{});var $=p(()=>{Ge();oe();Cs();Rs()});var Ds=p(()=>{});function q(s){return(t,e)=>typeof e=="object"?Ao(s,t,e):((n,o,r)=>{let i=o.hasOwnProperty(r);return o.constructor.createProperty(r,n),i?Object.getOwnPropertyDescriptor(o,r):void 0})(s,t,e)}var So,Ao,Ft=p(()=>{Ge();So={attribute:!0,type:String,converter:Ye,reflect:!1,hasChanged:mt},Ao=(s=So,t,e)=>{let{kind:n,metadata:o}=e,r=globalThis.litPropertyMetadata.get(o);if(r===void 0&&globalThis.litPropertyMetadata.set(o,r=new Map),n==="setter"&&((s=Object.create(s)).wrapped=!0),r.set(e.name,s),n==="accessor"){let{name:i}=e;return{set(a){let l=t.get.call(this);t.set.call(this,a),this.requestUpdate(i,l,s,!0,a)},init(a){return a!==void 0&&this.C(i,void 0,s,a),a}}}if(n==="setter"){let{name:i}=e;return function(a){let l=this[i];t.call(this,a),this.requestUpdate(i,l,s,!0,a)}}throw Error("Unsupported decorator location: "+n)}});function y(s){return q({...s,state:!0,attribute:!1})}var Ps=p(()=>{Ft();});var Ns=p(()=>{});var Ce=p(()=>{});var Ls=p(()=>{Ce();});var js=p(()=>{Ce();});var Us=p(()=>{Ce();});var Is=p(()=>{Ce();});var Ws=p(()=>{Ce();});var C=p(()=>{Ds();Ft();Ps();Ns();Ls();js();Us();Is();Ws()});var re,Re,me,bt=p(()=>{re={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},Re=s=>(...t)=>({_$litDirective$:s,values:t}),me=class{constructor(t){}get _$AU(){return this._$AM._$AU}_$AT(t,e,n){this._$Ct=t,this._$AM=e,this._$Ci=n}_$AS(t,e){return this.update(t,e)}update(t,e){return this.render(...e)}}});var zs,Eo,U,qs=p(()=>{oe();bt();zs="important",Eo=" !"+zs,U=Re(class extends me{constructor(s){if(super(s),s.type!==re.ATTRIBUTE||s.name!=="style"||s.strings?.length>2)throw Error("The `styleMap` directive must be used in the `style` attribute and must be the only part in the attribute.")}render(s){return Object.keys(s).reduce((t,e)=>{let n=s[e];return n==null?t:t+`${e=e.includes("-")?e:e.replace(/(?:^(webkit|moz|ms|o)|)(?=[A-Z])/g,"-$&").toLowerCase()}:${n};`},"")}update(s,[t]){let{style:e}=s.element;if(this.ft===void 0)return this.ft=new Set(Object.keys(t)),this.render(t);for(let n of this.ft)t[n]==null&&(this.ft.delete(n),n.includes("-")?e.removeProperty(n):e[n]=null);for(let n in t){let o=t[n];if(o!=null){this.ft.add(n);let r=typeof o=="string"&&o.endsWith(Eo);n.includes("-")||r?e.setProperty(n,r?o.slice(0,-11):o,r?zs:""):e[n]=o}}return N}})});var De=p(()=>{qs()});function Fs(){return document.querySelector("home-assistant")?.hass}var Bs=p(()=>{"use strict"});function M(s,t){let e=t;return(n=Fs())=>e[n?.locale.language.split("-")[0]??"en"]??s}var J=p(()=>{"use strict";Bs()});var x,D=p(()=>{"use strict";J();x=M({titleField:"Title",badTitle:"The title must be text.",dimension:{warmth:"Warmth",joy:"Joy",withdrawal:"Withdrawal",tension:"Tension"},colour:{green:"Green lamp",amber:"Amber lamp",grey:"Grey lamp"},connection:"Connection",outOfTen:s=>`${s} out of 10`,tooLittle:"Too little heard",unheard:"Not listened to",listened:s=>`Listened to for about ${s} of the week`,hardlyListened:"Little or none of the week was listened to",mode:{full:"Full",safety_only:"Safety only",off:"Off"},earlierWeek:"Earlier week",laterWeek:"Later week",noSentinel:"There is no sentinel yet.",addSentinel:"Add a sentinel",status:{connecting:"Connecting\u2026",unreachable:"HomeSense cannot be reached. It may still be listening.",paused:"Listening is paused until someone resumes it",pausedUntil:s=>`Listening is paused until ${s}`,starting:"HomeSense is starting",noBroker:"The microphones cannot be reached"},failure:{invalid:"That was not accepted.",not_allowed:"That is not yours to see or do.",not_found:"That could not be found.",conflict:"That cannot be done just now.",person_not_free:"That person has a login of their own.",other:"That did not work. Please try again."}},{el:{titleField:"\u03A4\u03AF\u03C4\u03BB\u03BF\u03C2",badTitle:"\u039F \u03C4\u03AF\u03C4\u03BB\u03BF\u03C2 \u03C0\u03C1\u03AD\u03C0\u03B5\u03B9 \u03BD\u03B1 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03BA\u03B5\u03AF\u03BC\u03B5\u03BD\u03BF.",dimension:{warmth:"\u0396\u03B5\u03C3\u03C4\u03B1\u03C3\u03B9\u03AC",joy:"\u03A7\u03B1\u03C1\u03AC",withdrawal:"\u0391\u03C0\u03CC\u03C3\u03C5\u03C1\u03C3\u03B7",tension:"\u0388\u03BD\u03C4\u03B1\u03C3\u03B7"},colour:{green:"\u03A0\u03C1\u03AC\u03C3\u03B9\u03BD\u03B7 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B1",amber:"\u03A0\u03BF\u03C1\u03C4\u03BF\u03BA\u03B1\u03BB\u03AF \u03BB\u03C5\u03C7\u03BD\u03AF\u03B1",grey:"\u0393\u03BA\u03C1\u03B9 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B1"},connection:"\u03A3\u03CD\u03BD\u03B4\u03B5\u03C3\u03B7 \u03BC\u03B5\u03C4\u03B1\u03BE\u03CD \u03BC\u03B1\u03C2",outOfTen:s=>`${s} \u03C3\u03C4\u03B1 10`,tooLittle:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B1\u03BD \u03BB\u03AF\u03B3\u03B1",unheard:"\u03A7\u03C9\u03C1\u03AF\u03C2 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7",listened:s=>`\u0391\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03C0\u03B5\u03C1\u03AF\u03C0\u03BF\u03C5 \u03C3\u03C4\u03BF ${s} \u03C4\u03B7\u03C2 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1\u03C2`,hardlyListened:"\u0395\u03BB\u03AC\u03C7\u03B9\u03C3\u03C4\u03B7 \u03AE \u03BA\u03B1\u03B8\u03CC\u03BB\u03BF\u03C5 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03B1\u03C5\u03C4\u03AE \u03C4\u03B7\u03BD \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1",mode:{full:"\u03A0\u03BB\u03AE\u03C1\u03B7\u03C2",safety_only:"\u039C\u03CC\u03BD\u03BF \u03B1\u03C3\u03C6\u03AC\u03BB\u03B5\u03B9\u03B1",off:"\u0391\u03BD\u03B5\u03BD\u03B5\u03C1\u03B3\u03AE"},earlierWeek:"\u03A0\u03C1\u03BF\u03B7\u03B3\u03BF\u03CD\u03BC\u03B5\u03BD\u03B7 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1",laterWeek:"\u0395\u03C0\u03CC\u03BC\u03B5\u03BD\u03B7 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1",noSentinel:"\u0394\u03B5\u03BD \u03C5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9 \u03B1\u03BA\u03CC\u03BC\u03B7 \u03C6\u03C1\u03BF\u03C5\u03C1\u03CC\u03C2.",addSentinel:"\u03A0\u03C1\u03BF\u03C3\u03B8\u03AE\u03BA\u03B7 \u03C6\u03C1\u03BF\u03C5\u03C1\u03BF\u03CD",status:{connecting:"\u03A3\u03CD\u03BD\u03B4\u03B5\u03C3\u03B7\u2026",unreachable:"\u03A4\u03BF HomeSense \u03B4\u03B5\u03BD \u03B1\u03C0\u03B1\u03BD\u03C4\u03AC. \u038A\u03C3\u03C9\u03C2 \u03B5\u03BE\u03B1\u03BA\u03BF\u03BB\u03BF\u03C5\u03B8\u03B5\u03AF \u03BD\u03B1 \u03B1\u03BA\u03BF\u03CD\u03B5\u03B9.",paused:"\u0397 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C3\u03B5 \u03C0\u03B1\u03CD\u03C3\u03B7 \u03BC\u03AD\u03C7\u03C1\u03B9 \u03BD\u03B1 \u03C4\u03B7 \u03C3\u03C5\u03BD\u03B5\u03C7\u03AF\u03C3\u03B5\u03B9 \u03BA\u03AC\u03C0\u03BF\u03B9\u03BF\u03C2",pausedUntil:s=>`\u0397 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C3\u03B5 \u03C0\u03B1\u03CD\u03C3\u03B7 \u03AD\u03C9\u03C2 ${s}`,starting:"\u03A4\u03BF HomeSense \u03BE\u03B5\u03BA\u03B9\u03BD\u03AC",noBroker:"\u0394\u03B5\u03BD \u03C5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9 \u03C3\u03CD\u03BD\u03B4\u03B5\u03C3\u03B7 \u03BC\u03B5 \u03C4\u03B1 \u03BC\u03B9\u03BA\u03C1\u03CC\u03C6\u03C9\u03BD\u03B1"},failure:{invalid:"\u0391\u03C5\u03C4\u03CC \u03B4\u03B5\u03BD \u03AD\u03B3\u03B9\u03BD\u03B5 \u03B4\u03B5\u03BA\u03C4\u03CC.",not_allowed:"\u0394\u03B5\u03BD \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF\u03C4\u03B5 \u03BD\u03B1 \u03C4\u03BF \u03B4\u03B5\u03AF\u03C4\u03B5 \u03AE \u03BD\u03B1 \u03C4\u03BF \u03BA\u03AC\u03BD\u03B5\u03C4\u03B5 \u03B5\u03C3\u03B5\u03AF\u03C2.",not_found:"\u0391\u03C5\u03C4\u03CC \u03B4\u03B5\u03BD \u03B2\u03C1\u03AD\u03B8\u03B7\u03BA\u03B5.",conflict:"\u0391\u03C5\u03C4\u03CC \u03B4\u03B5\u03BD \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03B3\u03AF\u03BD\u03B5\u03B9 \u03C4\u03CE\u03C1\u03B1.",person_not_free:"\u0391\u03C5\u03C4\u03CC \u03C4\u03BF \u03AC\u03C4\u03BF\u03BC\u03BF \u03AD\u03C7\u03B5\u03B9 \u03B4\u03B9\u03BA\u03CC \u03C4\u03BF\u03C5 \u03BB\u03BF\u03B3\u03B1\u03C1\u03B9\u03B1\u03C3\u03BC\u03CC.",other:"\u039A\u03AC\u03C4\u03B9 \u03B4\u03B5\u03BD \u03C0\u03AE\u03B3\u03B5 \u03BA\u03B1\u03BB\u03AC. \u0394\u03BF\u03BA\u03B9\u03BC\u03AC\u03C3\u03C4\u03B5 \u03BE\u03B1\u03BD\u03AC."}}})});var xt,xe,Bt=p(()=>{"use strict";$();C();D();xt="homesense-card-editor",xe=class extends Q{constructor(){super(...arguments);this.changed=e=>{let n={config:e.detail.value};this.dispatchEvent(new CustomEvent("config-changed",{detail:n,bubbles:!0,composed:!0}))}}setConfig(e){this.config=e}render(){if(!this.hass)return h;let e={name:"title",label:x(this.hass).titleField,selector:{text:{}}};return d`<ha-form
      .hass=${this.hass}
      .data=${this.config}
      .schema=${[e,...this.kind?.fields?.(this.hass)??[]]}
      .computeLabel=${n=>n.label}
      @value-changed=${this.changed}
    ></ha-form>`}};g([q({attribute:!1})],xe.prototype,"hass",2),g([q({attribute:!1})],xe.prototype,"kind",2),g([y()],xe.prototype,"config",2)});var kt,Vs=p(()=>{"use strict";kt=class{constructor(t){this.host=t;this.attempt=0;this.subscribe=()=>{this.giveUp();let t=this.attempt,e=n=>{t===this.attempt&&this.show(n.state)};this.connection?.subscribeMessage(e,{type:"homesense/subscribe"},{resubscribe:!1}).then(n=>{t===this.attempt?this.unsubscribe=n:n().catch(()=>{})},()=>{t===this.attempt&&(this.show(null),this.retry=window.setTimeout(this.subscribe,3e3))})};this.lose=()=>{this.unsubscribe=void 0,this.giveUp(),this.show(null)};t.addController(this)}hostConnected(){this.hostUpdate()}hostUpdate(){let t=this.host.hass?.connection;!t||t===this.connection||!this.host.isConnected||(this.hostDisconnected(),this.connection=t,t.addEventListener("ready",this.subscribe),t.addEventListener("disconnected",this.lose),this.subscribe())}hostDisconnected(){this.giveUp(),this.connection?.removeEventListener("ready",this.subscribe),this.connection?.removeEventListener("disconnected",this.lose),this.connection=void 0}giveUp(){this.attempt+=1,window.clearTimeout(this.retry),this.unsubscribe?.().catch(()=>{}),this.unsubscribe=void 0}show(t){this.host.household=t}}});var To,w,P=p(()=>{"use strict";$();To={back:"m14.5 6-6 6 6 6",forward:"m9.5 6 6 6-6 6",tick:"m5 12.5 4.5 4.5L19 7.5",microphone:"M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5.5 11a6.5 6.5 0 0 0 13 0M12 17.5V21",muted:"M9 6a3 3 0 0 1 6 0v4M9 9v2a3 3 0 0 0 5 2.2M5.5 11a6.5 6.5 0 0 0 11 4.7M18.5 11v1M12 17.5V21M3.5 3.5l17 17",shield:"M12 3 5 6v5.5c0 4.3 2.8 7.8 7 9.5 4.2-1.7 7-5.2 7-9.5V6z",warning:"M12 3.5 21.5 20h-19zM12 10v4m0 3v.1",clock:"M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zm0 4.5V12l3 2",pause:"M9 6v12m6-12v12",play:"M8.5 6v12l10-6z",print:"M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",save:"M12 4v11m-4.5-4 4.5 4.5 4.5-4.5M5 20h14",lock:"M6 11h12v9H6zm2.5 0V8a3.5 3.5 0 0 1 7 0v3"},w=s=>d`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${To[s]} /></svg>`});function Mo(s,t){return["connection","config","entities","locale","themes"].some(e=>s?.[e]!==t?.[e])}function I(s,t){return customElements.get(s)?!1:(customElements.define(s,t),!0)}var ie,st=p(()=>{"use strict";$();C();P();D();ie=class extends Q{shouldUpdate(){return!!this.hass}willUpdate(t){t.has("hass")&&this.toggleAttribute("dark",this.hass.themes.darkMode)}act(t,e){this.failure=void 0,this.hass.connection.sendMessagePromise(t).then(n=>{e?.(n),this.requestUpdate()},n=>{this.failure=n})}trouble(t){let e=this.failure??t;if(!e)return h;let n=x(this.hass).failure,o=n[e.code??""]??n.other;return d`<p class="notice warn" role="alert">
      ${w("warning")}<span>${o} <span lang="en">${e.translation_placeholders?.detail}</span></span>
    </p>`}};g([q({attribute:!1,hasChanged:Mo})],ie.prototype,"hass",2),g([q({attribute:!1})],ie.prototype,"household",2),g([y()],ie.prototype,"failure",2)});function K(s,t,e){return new Date(s).toLocaleDateString(t.locale.language,{...e,timeZone:"UTC"})}function ae(s,t){return new Date(Date.parse(s)+t*864e5).toISOString().slice(0,10)}function Pe(s,t,e){let n={day:"numeric",month:"short",year:e,timeZone:"UTC"};return new Intl.DateTimeFormat(t.locale.language,n).formatRange(new Date(s.first_day),new Date(s.last_day))}function Ks(s,t,e){let{language:n,time_format:o}=t.locale,r=o==="24"?"h23":o==="12"?"h12":void 0;return s.toLocaleString(o==="system"?void 0:n,{hour:"numeric",hourCycle:r,...e})}function Z(s,t){let e=t.locale.time_zone==="server"?t.config.time_zone:void 0,n=r=>r.toLocaleDateString("en",{timeZone:e}),o=new Date(s);return Ks(o,t,{...n(o)===n(new Date)?{}:{weekday:"short",day:"numeric",month:"short"},minute:"2-digit",timeZone:e})}function nt(s,t){let e=Ks(new Date(Date.UTC(2001,0,1,s)),t,{timeZone:"UTC"});return/^\d+$/.test(e)?`${e.padStart(2,"0")}:00`:e}function ke(s,t,e){return s.toLocaleString(e.locale.language,{style:"unit",unit:t,unitDisplay:"long"})}function _t(s,t){return s%60?ke(s,"minute",t):ke(s/60,"hour",t)}var L=p(()=>{"use strict"});function Ne(s,t){let e=x(t).status;if(s===void 0)return{kind:"connecting",icon:"clock",text:e.connecting};if(s===null)return{kind:"unreachable",icon:"warning",text:e.unreachable};let{paused:n,until:o}=s.pause;return n?{kind:"paused",icon:"muted",text:o?e.pausedUntil(Z(o,t)):e.paused}:s.ready?s.broker?void 0:{kind:"no-broker",icon:"warning",text:e.noBroker}:{kind:"starting",icon:"clock",text:e.starting}}var St=p(()=>{"use strict";L();D()});var H,ue=p(()=>{"use strict";$();C();Bt();Vs();P();st();St();D();H=class extends ie{constructor(){super(),new kt(this)}static getConfigElement(){return Object.assign(document.createElement(xt),{kind:this.kind})}static getStubConfig(){return{}}get kind(){return this.constructor.kind}setConfig(t){if(!["undefined","string"].includes(typeof t.title))throw new Error(x(this.hass).badTitle);this.config=t}getCardSize(){return this.kind.size}getGridOptions(){return{columns:12,min_columns:this.kind.minColumns,rows:"auto"}}absent(){let t=Ne(this.household,this.hass);return t&&d`<p class="notice" role="status">${w(t.icon)}${t.text}</p>`}render(){let{household:t}=this,e=this.config?.title??this.kind.words(this.hass).title;return d`<ha-card>
      <div class="header">
        ${e?d`<h2>${e}</h2>`:h} ${t?this.corner?.(t):h}
      </div>
      ${t?this.body(t):this.absent()}
    </ha-card>`}};g([y()],H.prototype,"config",2)});var Bi,Ys,Ho,At,Vt=p(()=>{oe();({I:Bi}=Hs),Ys=s=>s.strings===void 0,Ho={},At=(s,t=Ho)=>s._$AH=t});var Et,Gs=p(()=>{oe();bt();Vt();Et=Re(class extends me{constructor(s){if(super(s),s.type!==re.PROPERTY&&s.type!==re.ATTRIBUTE&&s.type!==re.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!Ys(s))throw Error("`live` bindings can only contain a single expression")}render(s){return s}update(s,[t]){if(t===N||t===h)return t;let e=s.element,n=s.name;if(s.type===re.PROPERTY){if(t===e[n])return N}else if(s.type===re.BOOLEAN_ATTRIBUTE){if(!!t===e.hasAttribute(n))return N}else if(s.type===re.ATTRIBUTE&&e.getAttribute(n)===t+"")return N;return At(s),t}})});var Kt=p(()=>{Gs()});var Qs,Le,R,Tt,ot,_e,Se,je,W=p(()=>{"use strict";$();Kt();P();D();Qs=({label:s,go:t},e)=>d`<button class="round" aria-label=${s} aria-disabled=${!t} @click=${t}>${w(e)}</button>`,Le=(s,t,e)=>d`<div class="pager">
    ${Qs(t,"back")}<span class="span" aria-live="polite">${s}</span>${Qs(e,"forward")}
  </div>`,R=(s,t,e)=>d`<button class="chip" aria-pressed=${t} @click=${e}>${s}</button>`,Tt=(s,t,e,n)=>d`<div class="segments" role="group" aria-label=${s}>
    ${t.map(([o,r])=>R(r,o===e,()=>{n(o)}))}
  </div>`,ot=(s,t,e,n)=>d`<label class="row">
    <span class="grow"><b>${s}</b>${t?d`<small>${t}</small>`:h}</span>
    <input
      type="checkbox"
      role="switch"
      aria-label=${s}
      aria-description=${t||h}
      .checked=${Et(e)}
      @change=${o=>{o.target.checked=e,n(!e)}}
    />
  </label>`,_e=s=>t=>{t.preventDefault();let e=t.target;s(n=>e.elements.namedItem(n)?.value.trim()??"",e)},Se=(s,t="")=>d`<label class="field"
    >${s}<input name="name" required maxlength="60" autocomplete="off" value=${t}
  /></label>`,je=s=>s.user?.is_admin?d`<a href="/config/integrations/integration/homesense">${x(s).addSentinel}</a>`:h});function F(s,t,e=0){return s.toLocaleString(t.locale.language,{minimumFractionDigits:e})}function Ue(s,t){return s.toLocaleString(t.locale.language,{style:"percent"})}var Ie=p(()=>{"use strict"});var Oo,v,z=p(()=>{"use strict";Oo=["invalid","not_allowed","not_found"],v=class{constructor(t,e,n={}){this.host=t;this.question=e;this.options=n;this.attempt=0;this.refresh=()=>{window.clearTimeout(this.timer);let t=this.attempt+=1,e=this.asked?this.question():void 0;e&&this.host.hass?.connection.sendMessagePromise(e).then(n=>{t===this.attempt&&this.take(n)},n=>{t===this.attempt&&this.take(void 0,n)})};t.addController(this)}hostConnected(){this.host.requestUpdate()}hostUpdate(){let t=this.host.household&&this.host.isConnected?this.question():void 0,e=t&&JSON.stringify([t,this.options.after?.()]);e!==this.asked&&(this.asked=e,this.refresh())}hostDisconnected(){this.asked=void 0,this.refresh()}take(t,e){window.clearTimeout(this.timer),this.attempt+=1,[this.answer,this.failure]=[t,e];let n=e&&!Oo.includes(e.code??"")?1e4:1e3*(this.options.fresh?.(t)??0);n&&(this.timer=window.setTimeout(this.refresh,n)),this.host.requestUpdate()}}});var Js,Zs=p(()=>{"use strict";$();Js=k`
  button,
  input,
  select {
    margin: 0;
    color: inherit;
    font: inherit;
  }
  button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 8px;
    min-height: 40px;
    padding: 4px 16px;
    border: 1px solid var(--rule);
    border-radius: 20px;
    background: none;
    font-weight: 500;
    line-height: 1.2;
    cursor: pointer;
    -webkit-tap-highlight-color: transparent;
  }
  @media (hover: hover) {
    button:hover {
      background-image: linear-gradient(var(--wash), var(--wash));
    }
  }
  :focus-visible {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
  button[aria-disabled="true"] {
    background: none;
    opacity: 0.3;
    cursor: default;
  }
  .primary,
  .chip[aria-pressed="true"] {
    border-color: transparent;
    background-color: var(--accent);
    color: var(--on-accent);
  }
  .danger {
    border-color: currentColor;
    color: var(--danger);
  }
  .round {
    width: 40px;
    padding: 0;
    border: 0;
  }
  .pager {
    display: flex;
    align-items: center;
    margin: 0 -10px 0 auto;
    color: var(--soft);
    white-space: nowrap;
  }
  .chip {
    min-height: 36px;
    padding: 2px 14px;
  }
  .segments {
    display: inline-flex;
    border-radius: 18px;
    background: var(--wash);
  }
  .segments .chip {
    flex: auto;
    padding: 2px 12px;
    border: 0;
    overflow-wrap: normal;
  }
  .field {
    display: flex;
    flex: 1 1 130px;
    flex-direction: column;
    gap: 4px;
    min-width: 0;
    color: var(--soft);
  }
  .field input,
  select {
    max-width: 100%;
    height: 40px;
    padding: 0 10px;
    border: 1px solid var(--soft);
    border-radius: 10px;
    background: var(--paper);
    color: var(--ink);
    font-size: 16px; /* Any smaller, and iOS zooms in. */
  }
  form.wrap {
    align-items: flex-end;
  }
  [role="switch"] {
    flex: none;
    width: 46px;
    height: 28px;
    border: 2px solid var(--soft);
    border-radius: 14px;
    background: radial-gradient(circle, var(--soft) 7px, transparent 8px) 0 0 / 24px 24px no-repeat;
    appearance: none;
    cursor: pointer;
  }
  [role="switch"]:checked {
    border-color: var(--accent);
    background: radial-gradient(circle, var(--on-accent) 9px, transparent 10px) 100% 0 / 24px 24px no-repeat
      var(--accent);
  }
  summary {
    padding: 9px 0;
    color: var(--accent);
    font-weight: 500;
    cursor: pointer;
  }
  @media (forced-colors: active) {
    [role="switch"] {
      appearance: auto;
    }
    .chip[aria-pressed="true"] {
      border: 3px solid;
    }
  }
`});var j,Co,S,B=p(()=>{"use strict";$();Zs();j=k`
  :host {
    height: 100%;
    --ink: var(--primary-text-color);
    --soft: var(--secondary-text-color);
    --paper: var(--card-background-color);
    --rule: var(--divider-color);
    --wash: rgba(127, 127, 127, 0.09);
    --hatch: repeating-linear-gradient(135deg, rgba(127, 127, 127, 0.36) 0 1px, transparent 1px 5px);
    --green: #12805c;
    --on-green: #fff;
    --amber: #ffb52e;
    --amber-edge: #c97f00;
    --accent: #2b6699;
    --on-accent: #fff;
    --tint: rgba(70, 140, 200, 0.12);
    --danger: #b3261e;
    --glow: 22%;
  }
  :host([dark]) {
    --green: #3ecf8e;
    --on-green: #06281a;
    --amber-edge: var(--amber);
    --accent: #8cc2ee;
    --on-accent: #0b2438;
    --danger: #ffaaa3;
    --glow: 38%;
  }
  ha-card {
    display: flex;
    flex-direction: column;
    gap: 16px;
    height: 100%;
    padding: 14px 20px 20px;
    container-type: inline-size;
    color: var(--ink);
  }
  .header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 4px 12px;
  }
  .header:first-child {
    margin-bottom: -4px;
  }
  h2 {
    padding: 7px 0;
    font-size: 1.4rem;
    font-weight: 500;
    line-height: 1.3;
  }
`,Co=k`
  :host {
    display: block;
    line-height: 1.4;
    overflow-wrap: anywhere;
  }
  :host([hidden]) {
    display: none;
  }
  * {
    box-sizing: border-box;
  }
  h2,
  h3,
  h4,
  p,
  ul,
  ol,
  figure {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  h3 {
    font-size: 1.1rem;
    font-weight: 500;
  }
  h4,
  b {
    font-size: 1rem;
    font-weight: 500;
  }
  small,
  .soft {
    color: var(--soft);
  }
  small {
    display: block;
    font-size: 0.92rem;
  }
  a {
    color: var(--accent);
  }
  svg {
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .icon {
    flex: none;
    width: 20px;
    height: 20px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  .stack {
    display: flex;
    flex-direction: column;
    gap: 12px;
    min-width: 0;
  }
  .row,
  .wrap {
    display: flex;
    align-items: center;
    gap: 12px;
  }
  .wrap {
    flex-wrap: wrap;
    gap: 8px;
  }
  .grow {
    flex: 1;
    min-width: 0;
  }
  .ruled {
    padding-top: 16px;
    border-top: 1px solid var(--rule);
  }
  .notice,
  .panel {
    padding: 12px 16px;
    border-radius: 14px;
    background: var(--wash);
  }
  .notice {
    display: flex;
    align-items: center;
    gap: 10px;
  }
  .warn {
    background: rgba(255, 181, 46, 0.18);
  }
  .key {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 16px;
    color: var(--soft);
    font-size: 0.86rem;
  }
  .key span {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .key i {
    width: 14px;
    height: 14px;
    border-radius: 3px;
  }
  .gap {
    background: var(--hatch);
  }
  progress {
    width: 100%;
    height: 8px;
    overflow: hidden;
    border: 0;
    border-radius: 4px;
    background: var(--rule);
    appearance: none;
  }
  ::-webkit-progress-bar {
    background: none;
  }
  ::-webkit-progress-value {
    background: var(--accent);
  }
  ::-moz-progress-bar {
    background: var(--accent);
  }
`,S=[Co,Js]});var Mt,Xs=p(()=>{"use strict";J();Mt=M({picker:{name:"HomeSense first week",description:"What has been heard so far, and when the lamps can light. It hides itself once they have."},title:"Your first week",earliest:s=>`The lamps can light on ${s} at the earliest.`,notYet:"A few steps, and about three days of ordinary talk, light the lamps.",lit:"The lamps have lit, so this card shows only while you edit the dashboard.",steps:"Getting started",done:"Done",toDo:"To do",sentinel:{name:"Place a sentinel",help:"It is a room microphone. Put it where you talk most."},join:{name:"Join, and let your talk count if you wish",help:"Do this in the Me card, on your own login."},enrol:{name:"Teach it your voice",help:"Read eight lines aloud from the Me card."},others:{name:"Invite the others",help:"Only talk between two or more people who have agreed counts."},heard:"Heard so far",conversations:(s,t)=>`${s} of ${t} conversations`,days:(s,t)=>`Talk on ${s} of ${t} days`,counted:"Each day is counted after midnight.",listened:"Time listened to"},{el:{picker:{name:"\u03A0\u03C1\u03CE\u03C4\u03B7 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1 HomeSense",description:"\u03A4\u03B9 \u03AD\u03C7\u03B5\u03B9 \u03B1\u03BA\u03BF\u03C5\u03C3\u03C4\u03B5\u03AF \u03C9\u03C2 \u03C4\u03CE\u03C1\u03B1 \u03BA\u03B1\u03B9 \u03C0\u03CC\u03C4\u03B5 \u03BC\u03C0\u03BF\u03C1\u03BF\u03CD\u03BD \u03BD\u03B1 \u03B1\u03BD\u03AC\u03C8\u03BF\u03C5\u03BD \u03BF\u03B9 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2. \u039A\u03C1\u03CD\u03B2\u03B5\u03C4\u03B1\u03B9 \u03BC\u03CC\u03BB\u03B9\u03C2 \u03B1\u03BD\u03AC\u03C8\u03BF\u03C5\u03BD."},title:"\u0397 \u03C0\u03C1\u03CE\u03C4\u03B7 \u03C3\u03B1\u03C2 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1",earliest:s=>`\u039F\u03B9 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2 \u03BC\u03C0\u03BF\u03C1\u03BF\u03CD\u03BD \u03BD\u03B1 \u03B1\u03BD\u03AC\u03C8\u03BF\u03C5\u03BD \u03C4\u03BF \u03BD\u03C9\u03C1\u03AF\u03C4\u03B5\u03C1\u03BF: ${s}.`,notYet:"\u039B\u03AF\u03B3\u03B1 \u03B2\u03AE\u03BC\u03B1\u03C4\u03B1 \u03BA\u03B1\u03B9 \u03C0\u03B5\u03C1\u03AF\u03C0\u03BF\u03C5 \u03C4\u03C1\u03B5\u03B9\u03C2 \u03B7\u03BC\u03AD\u03C1\u03B5\u03C2 \u03BA\u03B1\u03B8\u03B7\u03BC\u03B5\u03C1\u03B9\u03BD\u03AE\u03C2 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B1\u03C2 \u03B1\u03BD\u03AC\u03B2\u03BF\u03C5\u03BD \u03C4\u03B9\u03C2 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2.",lit:"\u039F\u03B9 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2 \u03AC\u03BD\u03B1\u03C8\u03B1\u03BD, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03B7 \u03BA\u03AC\u03C1\u03C4\u03B1 \u03C6\u03B1\u03AF\u03BD\u03B5\u03C4\u03B1\u03B9 \u03BC\u03CC\u03BD\u03BF \u03CC\u03C3\u03BF \u03B5\u03C0\u03B5\u03BE\u03B5\u03C1\u03B3\u03AC\u03B6\u03B5\u03C3\u03C4\u03B5 \u03C4\u03BF\u03BD \u03C0\u03AF\u03BD\u03B1\u03BA\u03B1.",steps:"\u03A0\u03C1\u03CE\u03C4\u03B1 \u03B2\u03AE\u03BC\u03B1\u03C4\u03B1",done:"\u0388\u03B3\u03B9\u03BD\u03B5",toDo:"\u0395\u03BA\u03BA\u03C1\u03B5\u03BC\u03B5\u03AF",sentinel:{name:"\u03A4\u03BF\u03C0\u03BF\u03B8\u03B5\u03C4\u03AE\u03C3\u03C4\u03B5 \u03AD\u03BD\u03B1\u03BD \u03C6\u03C1\u03BF\u03C5\u03C1\u03CC",help:"\u0395\u03AF\u03BD\u03B1\u03B9 \u03BC\u03B9\u03BA\u03C1\u03CC\u03C6\u03C9\u03BD\u03BF \u03B4\u03C9\u03BC\u03B1\u03C4\u03AF\u03BF\u03C5. \u0392\u03AC\u03BB\u03C4\u03B5 \u03C4\u03BF\u03BD \u03B5\u03BA\u03B5\u03AF \u03C0\u03BF\u03C5 \u03BC\u03B9\u03BB\u03AC\u03C4\u03B5 \u03C0\u03B9\u03BF \u03C0\u03BF\u03BB\u03CD."},join:{name:"\u0393\u03AF\u03BD\u03B5\u03C4\u03B5 \u03BC\u03AD\u03BB\u03BF\u03C2 \u03BA\u03B1\u03B9, \u03B1\u03BD \u03B8\u03AD\u03BB\u03B5\u03C4\u03B5, \u03B1\u03C6\u03AE\u03C3\u03C4\u03B5 \u03C4\u03B9\u03C2 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B5\u03C2 \u03C3\u03B1\u03C2 \u03BD\u03B1 \u03BC\u03B5\u03C4\u03C1\u03BF\u03CD\u03BD",help:"\u03A3\u03C4\u03B7\u03BD \u03BA\u03AC\u03C1\u03C4\u03B1 \xAB\u0395\u03B3\u03CE\xBB, \u03B1\u03C0\u03CC \u03C4\u03BF\u03BD \u03B4\u03B9\u03BA\u03CC \u03C3\u03B1\u03C2 \u03BB\u03BF\u03B3\u03B1\u03C1\u03B9\u03B1\u03C3\u03BC\u03CC."},enrol:{name:"\u039C\u03AC\u03B8\u03B5\u03C4\u03AD \u03C4\u03BF\u03C5 \u03C4\u03B7 \u03C6\u03C9\u03BD\u03AE \u03C3\u03B1\u03C2",help:"\u0394\u03B9\u03B1\u03B2\u03AC\u03C3\u03C4\u03B5 \u03B4\u03C5\u03BD\u03B1\u03C4\u03AC \u03BF\u03BA\u03C4\u03CE \u03B3\u03C1\u03B1\u03BC\u03BC\u03AD\u03C2 \u03B1\u03C0\u03CC \u03C4\u03B7\u03BD \u03BA\u03AC\u03C1\u03C4\u03B1 \xAB\u0395\u03B3\u03CE\xBB."},others:{name:"\u039A\u03B1\u03BB\u03AD\u03C3\u03C4\u03B5 \u03BA\u03B1\u03B9 \u03C4\u03BF\u03C5\u03C2 \u03AC\u03BB\u03BB\u03BF\u03C5\u03C2",help:"\u039C\u03B5\u03C4\u03C1\u03AC \u03BC\u03CC\u03BD\u03BF \u03B7 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B1 \u03B1\u03BD\u03AC\u03BC\u03B5\u03C3\u03B1 \u03C3\u03B5 \u03B4\u03CD\u03BF \u03AE \u03C0\u03B5\u03C1\u03B9\u03C3\u03C3\u03CC\u03C4\u03B5\u03C1\u03BF\u03C5\u03C2 \u03C0\u03BF\u03C5 \u03C3\u03C5\u03BC\u03C6\u03CE\u03BD\u03B7\u03C3\u03B1\u03BD."},heard:"\u03A4\u03B9 \u03B1\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5 \u03C9\u03C2 \u03C4\u03CE\u03C1\u03B1",conversations:(s,t)=>`${s} \u03B1\u03C0\u03CC ${t} \u03C3\u03C5\u03B6\u03B7\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2`,days:(s,t)=>`\u039A\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B1 \u03C3\u03B5 ${s} \u03B1\u03C0\u03CC ${t} \u03B7\u03BC\u03AD\u03C1\u03B5\u03C2`,counted:"\u039A\u03AC\u03B8\u03B5 \u03B7\u03BC\u03AD\u03C1\u03B1 \u03BC\u03B5\u03C4\u03C1\u03B9\u03AD\u03C4\u03B1\u03B9 \u03BC\u03B5\u03C4\u03AC \u03C4\u03B1 \u03BC\u03B5\u03C3\u03AC\u03BD\u03C5\u03C7\u03C4\u03B1.",listened:"\u03A7\u03C1\u03CC\u03BD\u03BF\u03C2 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7\u03C2"}})});var en,Ro,le,Yt=p(()=>{"use strict";$();C();De();ue();W();L();P();Ie();z();B();Xs();en=30,Ro=k`
  .lead {
    margin-top: -10px;
    font-size: 1.1rem;
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 300px), 1fr));
    gap: 20px 40px;
  }
  .number {
    display: grid;
    flex: none;
    place-items: center;
    width: 32px;
    height: 32px;
    border: 2px solid var(--accent);
    border-radius: 50%;
    color: var(--accent);
    font-weight: 700;
  }
  .done .number {
    background: var(--accent);
    color: var(--on-accent);
  }
  .days {
    display: grid;
    grid-template-columns: repeat(7, 1fr);
    gap: 6px;
    margin-top: 6px;
    text-align: center;
  }
  .days i {
    display: block;
    height: 36px;
    border-radius: 6px;
    background: linear-gradient(0deg, var(--accent) var(--heard, 0%), transparent 0), var(--hatch);
  }
  .days .ahead {
    border: 1px dashed var(--rule);
    background: none;
  }
`,le=class extends H{constructor(){super(...arguments);this.preview=!1;this.connectedWhileHidden=!0;this.progress=new v(this,()=>({type:"homesense/progress"}),{after:()=>[this.household?.week,this.household?.rooms],fresh:e=>e?.lit?void 0:en});this.me=new v(this,()=>({type:"homesense/residents/get"}),{after:()=>this.progress.answer,fresh:()=>this.hidden?void 0:en})}updated(){let n=this.parentElement?.localName==="hui-card"&&!this.preview&&(!this.household||(this.progress.answer?.lit??!0));if(n===this.hidden)return;this.hidden=n;let o={value:!n};this.dispatchEvent(new CustomEvent("card-visibility-changed",{detail:o,bubbles:!0,composed:!0}))}body({week:e}){let[n,o,r]=[this.progress.answer,this.me.answer,Mt(this.hass)];if(!n)return this.trouble(this.progress.failure);let i=[{...r.sentinel,done:n.sentinels>0,link:je(this.hass)},{...r.join,done:!!o?.consents.reflection},{...r.enrol,done:!!o?.enrolled},{...r.others,done:n.residents>1}],a=n.sentinels&&n.residents>1?n.earliest:null,l=a&&K(a,this.hass,{weekday:"long",day:"numeric",month:"long"}),c=u=>Math.max(...Object.values(e.lamps).map(f=>f[u])),m=(u,f)=>d`<label
        >${f(c(u),e.needs[u])}<progress max=${e.needs[u]} value=${c(u)}></progress
      ></label>`;return d`<p class="lead">${n.lit?r.lit:l?r.earliest(l):r.notYet}</p>
      <div class="columns">
        <ol class="stack" role="list" aria-label=${r.steps}>
          ${i.map((u,f)=>d`<li class="row ${u.done?"done":""}">
                <span class="number" role="img" aria-label=${u.done?r.done:r.toDo}>
                  ${u.done?w("tick"):f+1}
                </span>
                <p><b>${u.name}</b><small>${u.help} ${u.done?h:u.link}</small></p>
              </li>`)}
        </ol>
        <section class="stack">
          <p><b>${r.heard}</b><small>${r.counted}</small></p>
          ${m("exchanges",r.conversations)} ${m("days",r.days)} ${this.days(n)}
        </section>
      </div>`}days({days:e}){let n=({day:o,coverage:r})=>d`<li>
        <i class=${r===null?"ahead":""} style=${U({"--heard":`${100*(r??0)}%`})}></i>
        <small>${K(o,this.hass,{weekday:"short"})}</small>
        ${r===null?h:d`<span class="unseen">${Ue(r,this.hass)}</span>`}
      </li>`;return d`<div>
      <p id="listened">${Mt(this.hass).listened}</p>
      <ul class="days" role="list" aria-labelledby="listened">
        ${e.map(n)}
      </ul>
    </div>`}};le.kind={tag:"homesense-first-week-card",words:Mt,size:7,minColumns:9},le.styles=[S,j,Ro],g([q({type:Boolean})],le.prototype,"preview",2)});var tn,sn=p(()=>{"use strict";$();tn=k`
  .sentinels {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 250px), 1fr));
    gap: 8px;
  }
  .sentinels .icon {
    width: 38px;
    height: 38px;
    padding: 8px;
    border-radius: 50%;
    background: var(--wash);
  }
  .sentinels li {
    gap: 12px;
    padding: 10px 12px;
  }
  [data-health="listening"] .icon {
    background: var(--accent);
    color: var(--on-accent);
  }
  .sentinels .warn .icon {
    background: var(--amber);
    color: #3a2600;
  }
  .warn small {
    color: inherit;
  }
  .filters {
    gap: 8px 24px;
    margin-top: -8px;
  }
  .room {
    gap: 4px;
  }
  .lane {
    display: grid;
    grid-template-columns: 6.2em 1fr;
    align-items: center;
    gap: 4px;
  }
  .lane div {
    position: relative;
    height: 18px;
    border-radius: 5px;
    box-shadow: inset 0 0 0 1px var(--wash);
  }
  .lane div > * {
    position: absolute;
    height: 100%;
    white-space: nowrap;
  }
  .axis {
    margin-bottom: -12px;
  }
  .axis div {
    box-shadow: none;
  }
  .axis small {
    padding-left: 4px;
    border-left: 1px solid var(--rule);
    font-size: 0.86rem;
  }
  .listened div {
    height: 8px;
  }
  .heard {
    background: var(--wash);
  }
  .bar,
  .swatch {
    border-radius: 5px;
    background: var(--sound, var(--soft));
  }
  .swatch {
    width: 10px;
    height: 10px;
  }
  .kinds .chip[aria-pressed="true"] {
    background-color: var(--tint);
    color: inherit;
  }
  .kinds .chip[aria-pressed="false"] {
    color: var(--soft);
    text-decoration: line-through;
  }
  /* No green or amber: these are not lamps. */
  .cooking {
    --sound: #d1663f;
  }
  .water_use {
    --sound: #3a93cf;
  }
  .media {
    --sound: #8a6fd1;
  }
  .laughter {
    --sound: #d65c93;
  }
  .dog {
    --sound: #9c7d5c;
  }
  .alarm {
    --sound: var(--danger);
  }
`});function Ae(s,t){let e=[];return s.forEach((n,o)=>{if(!t(n))return;let r=e[e.length-1];r?.[1]===o-1?r[1]=o:e.push([o,o])}),e}var Gt=p(()=>{"use strict"});var Ee,Qt=p(()=>{"use strict";J();Ee=M({picker:{name:"HomeSense house",description:"The sentinels' health, and each room's sounds over the day."},title:"House",sentinels:"Sentinels",health:{listening:"Listening",safety_only:"Safety only",off:"Off",paused:"Paused",starting:"Waiting for HomeSense to start",offline:"Offline: check its power and Wi-Fi",deaf:"Online, but hears nothing",clash:"Two sentinels share its key"},behind:"HomeSense is falling behind, so some sound may go unheard.",day:"Sounds of the day",earlier:"Earlier day",later:"Later day",today:"Today",rooms:"Rooms",kinds:"Sounds",all:"All rooms",sound:{cooking:"Cooking",water_use:"Water",media:"TV or music",laughter:"Laughter",dog:"Dog",alarm:"Alarm"},listened:"Listened",none:"none",hidden:s=>`Private, so not shown: ${s}.`,soundsOff:"Recognising sounds is off, as there is no sound model. Speech is not affected.",never:"Talk, doors and private rooms are never shown here, and an hour appears only once it is over."},{el:{picker:{name:"\u03A3\u03C0\u03AF\u03C4\u03B9 HomeSense",description:"\u0397 \u03BA\u03B1\u03C4\u03AC\u03C3\u03C4\u03B1\u03C3\u03B7 \u03C4\u03C9\u03BD \u03C6\u03C1\u03BF\u03C5\u03C1\u03CE\u03BD \u03BA\u03B1\u03B9 \u03BF\u03B9 \u03AE\u03C7\u03BF\u03B9 \u03BA\u03AC\u03B8\u03B5 \u03B4\u03C9\u03BC\u03B1\u03C4\u03AF\u03BF\u03C5 \u03BC\u03AD\u03C3\u03B1 \u03C3\u03C4\u03B7 \u03BC\u03AD\u03C1\u03B1."},title:"\u03A3\u03C0\u03AF\u03C4\u03B9",sentinels:"\u03A6\u03C1\u03BF\u03C5\u03C1\u03BF\u03AF",health:{listening:"\u0391\u03BA\u03BF\u03CD\u03B5\u03B9",safety_only:"\u039C\u03CC\u03BD\u03BF \u03B1\u03C3\u03C6\u03AC\u03BB\u03B5\u03B9\u03B1",off:"\u0391\u03BD\u03B5\u03BD\u03B5\u03C1\u03B3\u03CC\u03C2",paused:"\u03A3\u03B5 \u03C0\u03B1\u03CD\u03C3\u03B7",starting:"\u03A0\u03B5\u03C1\u03B9\u03BC\u03AD\u03BD\u03B5\u03B9 \u03BD\u03B1 \u03BE\u03B5\u03BA\u03B9\u03BD\u03AE\u03C3\u03B5\u03B9 \u03C4\u03BF HomeSense",offline:"\u0395\u03BA\u03C4\u03CC\u03C2 \u03C3\u03CD\u03BD\u03B4\u03B5\u03C3\u03B7\u03C2: \u03B5\u03BB\u03AD\u03B3\u03BE\u03C4\u03B5 \u03C1\u03B5\u03CD\u03BC\u03B1 \u03BA\u03B1\u03B9 Wi-Fi",deaf:"\u03A3\u03C5\u03BD\u03B4\u03B5\u03B4\u03B5\u03BC\u03AD\u03BD\u03BF\u03C2, \u03B1\u03BB\u03BB\u03AC \u03B4\u03B5\u03BD \u03B1\u03BA\u03BF\u03CD\u03B5\u03B9 \u03C4\u03AF\u03C0\u03BF\u03C4\u03B1",clash:"\u0394\u03CD\u03BF \u03C6\u03C1\u03BF\u03C5\u03C1\u03BF\u03AF \u03AD\u03C7\u03BF\u03C5\u03BD \u03C4\u03BF \u03AF\u03B4\u03B9\u03BF \u03BA\u03BB\u03B5\u03B9\u03B4\u03AF"},behind:"\u03A4\u03BF HomeSense \u03BC\u03AD\u03BD\u03B5\u03B9 \u03C0\u03AF\u03C3\u03C9, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03BA\u03AC\u03C0\u03BF\u03B9\u03BF\u03B9 \u03AE\u03C7\u03BF\u03B9 \u03AF\u03C3\u03C9\u03C2 \u03C7\u03B1\u03B8\u03BF\u03CD\u03BD.",day:"\u039F\u03B9 \u03AE\u03C7\u03BF\u03B9 \u03C4\u03B7\u03C2 \u03B7\u03BC\u03AD\u03C1\u03B1\u03C2",earlier:"\u03A0\u03C1\u03BF\u03B7\u03B3\u03BF\u03CD\u03BC\u03B5\u03BD\u03B7 \u03B7\u03BC\u03AD\u03C1\u03B1",later:"\u0395\u03C0\u03CC\u03BC\u03B5\u03BD\u03B7 \u03B7\u03BC\u03AD\u03C1\u03B1",today:"\u03A3\u03AE\u03BC\u03B5\u03C1\u03B1",rooms:"\u0394\u03C9\u03BC\u03AC\u03C4\u03B9\u03B1",kinds:"\u0389\u03C7\u03BF\u03B9",all:"\u038C\u03BB\u03B1 \u03C4\u03B1 \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03B1",sound:{cooking:"\u039C\u03B1\u03B3\u03B5\u03AF\u03C1\u03B5\u03BC\u03B1",water_use:"\u039D\u03B5\u03C1\u03CC",media:"TV \u03AE \u03BC\u03BF\u03C5\u03C3\u03B9\u03BA\u03AE",laughter:"\u0393\u03AD\u03BB\u03B9\u03BF",dog:"\u03A3\u03BA\u03CD\u03BB\u03BF\u03C2",alarm:"\u03A3\u03C5\u03BD\u03B1\u03B3\u03B5\u03C1\u03BC\u03CC\u03C2"},listened:"\u0391\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7",none:"\u03BA\u03B1\u03B8\u03CC\u03BB\u03BF\u03C5",hidden:s=>`\u0399\u03B4\u03B9\u03C9\u03C4\u03B9\u03BA\u03AC, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03B4\u03B5\u03BD \u03C6\u03B1\u03AF\u03BD\u03BF\u03BD\u03C4\u03B1\u03B9: ${s}.`,soundsOff:"\u0397 \u03B1\u03BD\u03B1\u03B3\u03BD\u03CE\u03C1\u03B9\u03C3\u03B7 \u03AE\u03C7\u03C9\u03BD \u03B5\u03AF\u03BD\u03B1\u03B9 \u03B1\u03BD\u03B5\u03BD\u03B5\u03C1\u03B3\u03AE, \u03B3\u03B9\u03B1\u03C4\u03AF \u03B4\u03B5\u03BD \u03C5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9 \u03BC\u03BF\u03BD\u03C4\u03AD\u03BB\u03BF \u03AE\u03C7\u03C9\u03BD. \u0397 \u03BF\u03BC\u03B9\u03BB\u03AF\u03B1 \u03B4\u03B5\u03BD \u03B5\u03C0\u03B7\u03C1\u03B5\u03AC\u03B6\u03B5\u03C4\u03B1\u03B9.",never:"\u039A\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B5\u03C2, \u03C0\u03CC\u03C1\u03C4\u03B5\u03C2 \u03BA\u03B1\u03B9 \u03B9\u03B4\u03B9\u03C9\u03C4\u03B9\u03BA\u03AC \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03B1 \u03B4\u03B5\u03BD \u03C6\u03B1\u03AF\u03BD\u03BF\u03BD\u03C4\u03B1\u03B9 \u03C0\u03BF\u03C4\u03AD \u03B5\u03B4\u03CE, \u03BA\u03B1\u03B9 \u03BA\u03AC\u03B8\u03B5 \u03CE\u03C1\u03B1 \u03B5\u03BC\u03C6\u03B1\u03BD\u03AF\u03B6\u03B5\u03C4\u03B1\u03B9 \u03B1\u03C6\u03BF\u03CD \u03C4\u03B5\u03BB\u03B5\u03B9\u03CE\u03C3\u03B5\u03B9."}})});function on(s,t){let e=(n,o)=>Jt(s,o)%Do?h:d`<small style=${Ht(s,[o,o])}>${nt(Jt(s,o),t)}</small>`;return d`<div class="lane axis" aria-hidden="true">
    <span></span>
    <div>${s.hours.map(e)}</div>
  </div>`}function rn(s,t,e,n){let o=Ee(n),r=t.slice(0,s.hours_over),i=(a,l,c)=>{let m=Ae(r,c),u=m.map(([f,A])=>[f,A+1].map(E=>nt(Jt(s,E),n)).join("\u2013"));return d`<div class="lane ${a}" role="img" aria-label="${l}: ${u.join(", ")||o.none}">
      <small>${l}</small>
      <div>
        ${Ae(r,f=>f!==null).map(f=>d`<i class="heard" style=${Ht(s,f)}></i>`)}
        ${Ae(r,f=>f===null).map(f=>d`<i class="gap" style=${Ht(s,f)}></i>`)}
        ${m.map((f,A)=>d`<i class="bar" title=${u[A]} style=${Ht(s,f)}></i>`)}
      </div>
    </div>`};return[i("listened",o.listened,a=>a!==null),e.filter(a=>r.some(l=>l?.includes(a))).map(a=>i(a,o.sound[a],l=>!!l?.includes(a)))]}var nn,Do,Jt,Ht,an=p(()=>{"use strict";$();De();L();Gt();Qt();nn=["cooking","water_use","media","laughter","dog","alarm"],Do=6,Jt=(s,t)=>Number(s.hours[t]?.slice(11,13)??0),Ht=(s,[t,e])=>U({left:`${100*t/s.hours.length}%`,width:`${100*(e+1-t)/s.hours.length}%`})});function Lo({name:s,room:t,online:e},{problems:n,pause:o,rooms:r,ready:i,broker:a}){let l=m=>n.some(u=>u.kind===m&&u.subject===s),c=r.find(m=>m.id===t)?.mode??"off";return l("sentinel_clash")?"clash":!e||!a?"offline":l("sentinel_deaf")?"deaf":c==="off"?c:o.paused?"paused":i?c==="full"?"listening":c:"starting"}var Po,No,ln,Y,Zt=p(()=>{"use strict";$();C();ue();W();L();P();z();B();D();sn();an();Qt();Po=10,No=300,ln={listening:"microphone",safety_only:"shield",off:"muted",paused:"muted",starting:"clock"};Y=class extends H{constructor(){super(...arguments);this.muted=[];this.sentinels=new v(this,()=>({type:"homesense/sentinels/list"}),{fresh:()=>Po});this.house=new v(this,()=>({type:"homesense/house/day",day:this.day}),{after:()=>this.household?.rooms,fresh:()=>No})}updated(){this.house.failure?.code==="not_found"&&(this.day=void 0)}body(e){let[n,o,r]=[this.sentinels.answer?.sentinels,this.house.answer,Ee(this.hass)];if(!n)return this.trouble(this.sentinels.failure);if(!n.length)return d`<p class="notice">
        ${w("microphone")}<span>${x(this.hass).noSentinel} ${je(this.hass)}</span>
      </p>`;let i=l=>{let c=Lo(l,e);return d`<li class="notice ${ln[c]?"":"warn"}" data-health=${c}>
        ${w(ln[c]??"warning")}
        <p><b>${l.name}</b><small>${r.health[c]}</small></p>
      </li>`},a=e.problems.some(l=>l.kind==="falling_behind");return d`<ul class="sentinels" role="list" aria-label=${r.sentinels}>
        ${n.map(i)}
      </ul>
      ${a?d`<p class="notice warn">${w("clock")}${r.behind}</p>`:h}
      ${o?this.sounds(o,e):this.trouble(this.house.failure)}`}sounds(e,{ready:n,models:o}){let r=Ee(this.hass),i=e.rooms.flatMap(({hours:b,...fe})=>b?[{...fe,hours:b}]:[]),a=e.rooms.filter(b=>!b.hours).map(b=>b.name),l=i.find(b=>b.id===this.room),c=l?[l]:i,m=nn.filter(b=>c.some(fe=>fe.hours.some(_=>_?.includes(b)))),u=m.filter(b=>!this.muted.includes(b)),f=b=>()=>this.muted=this.muted.includes(b)?this.muted.filter(fe=>fe!==b):[...this.muted,b],A=d`<div class="wrap" role="group" aria-label=${r.rooms}>
      ${R(r.all,!l,()=>this.room=void 0)}
      ${i.map(b=>R(b.name,b===l,()=>this.room=b.id))}
    </div>`,E=d`<div class="wrap kinds" role="group" aria-label=${r.kinds}>
      ${m.map(b=>R(d`<i class="swatch ${b}"></i>${r.sound[b]}`,u.includes(b),f(b)))}
    </div>`;return d`<div class="header ruled">
        <h3>${r.day}</h3>
        ${this.days(e)}
      </div>
      <div class="header filters">${i.length>1?A:h} ${m.length?E:h}</div>
      ${c.length?on(e,this.hass):h}
      ${c.map(b=>d`<section class="room stack">
            <h4>${b.name}</h4>
            ${rn(e,b.hours,u,this.hass)}
          </section>`)}
      <div class="key" aria-hidden="true">
        <span><i class="gap"></i>${x(this.hass).unheard}</span>
      </div>
      <small>
        ${n&&!o.sounds?r.soundsOff:h}
        ${a.length?r.hidden(a.join(", ")):h} ${r.never}
      </small>`}days({day:e,first_day:n,last_day:o}){let r=Ee(this.hass),i=a=>n<=a&&a<=o?()=>this.day=a===o?void 0:a:void 0;return Le(e===o?r.today:K(e,this.hass,{weekday:"short",day:"numeric",month:"short"}),{label:r.earlier,go:i(ae(e,-1))},{label:r.later,go:i(ae(e,1))})}};Y.kind={tag:"homesense-house-card",words:Ee,size:12,minColumns:9},Y.styles=[S,j,tn],g([y()],Y.prototype,"day",2),g([y()],Y.prototype,"room",2),g([y()],Y.prototype,"muted",2)});var We,dn,cn,rt=p(()=>{"use strict";We=["warmth","joy","withdrawal","tension"],dn=["full","safety_only","off"],cn=["reflection","share_room","intercom","care","ambience"]});function Uo({colour:s,progress:t}){switch(s){case"green":return O`<circle class="halo" cx="50" cy="50" r="47"/><circle class="lit" cx="50" cy="50" r="41"/>
        ${hn("m77 83.5 4.2 4.2 7.8-8.7")}`;case"amber":return O`<g transform="rotate(45 50 50)">
          <rect class="halo" x="8" y="8" width="84" height="84" rx="23"/>
          <rect class="lit" x="14" y="14" width="72" height="72" rx="17"/>
        </g>${hn("M83 76v7.5m0 6v.1")}`;case"grey":return O`<circle class="unlit" cx="50" cy="50" r="46" pathLength="36"/>
        ${t?O`<circle class="progress" cx="50" cy="50" r="46" pathLength="1"
                stroke-dasharray="${t} 1" transform="rotate(-90 50 50)"/>`:h}`}}function pn(s,t){return d`<svg class="face" viewBox="0 0 100 100" aria-hidden="true">
    ${Uo(t)}
    <g class="glyph" transform="translate(28.4 28.4) scale(1.8)">${jo[s]}</g>
  </svg>`}function mn(s,t){return d`<svg class="ring" viewBox="0 0 100 100" aria-hidden="true">
    <circle class=${s===null?"unlit":"track"} cx="50" cy="50" r="43" pathLength="24" />
    ${s?O`<circle class="arc" cx="50" cy="50" r="43" pathLength="10" stroke-dasharray="${s} 10"
            transform="rotate(-90 50 50)"/>`:h}
    <text x="50" y="61">${t}</text>
  </svg>`}var jo,hn,un=p(()=>{"use strict";$();jo={warmth:O`<path d="M12 20.5C6 16.2 3 12.8 3 9a4.7 4.7 0 0 1 9-1.9A4.7 4.7 0 0 1 21 9c0 3.8-3 7.2-9 11.5z"/>`,joy:O`<circle cx="12" cy="12" r="4.2"/>
    <path d="M12 2v2.2M12 19.8V22M2 12h2.2M19.8 12H22M4.9 4.9l1.6 1.6M17.5 17.5l1.6 1.6M4.9 19.1l1.6-1.6M17.5 6.5l1.6-1.6"/>`,withdrawal:O`<path fill="none" d="M4 20.5h16M6.5 20.5v-16a1 1 0 0 1 1-1h9a1 1 0 0 1 1 1v16"/>
    <circle cx="14" cy="12.5" r=".5"/>`,tension:O`<path fill="none" d="m2.5 15.5 3.8-8 3.8 9 3.8-9 3.8 9 3.8-8"/>`},hn=s=>O`
  <circle class="badge" cx="83" cy="83" r="14"/><path class="mark" d=${s}/>`});var de,Ot=p(()=>{"use strict";J();de=M({picker:{name:"HomeSense lamps",description:"The household's week in four lamps: warmth, joy, withdrawal and tension."},title:"Our week",green:{warmth:{word:"Present",detail:"Care and kindness were heard"},joy:{word:"Present",detail:"Shared fun was heard"},withdrawal:{word:"Low",detail:"Green means little shutting out"},tension:{word:"Low",detail:"Green means little friction"}},amber:{warmth:{word:"Worth noticing",detail:"Few warm words were heard"},joy:{word:"Worth noticing",detail:"Little shared fun was heard"},withdrawal:{word:"Worth noticing",detail:"Some shutting out was heard"},tension:{word:"Worth noticing",detail:"Some friction was heard"}},grey:{exchanges:(s,t)=>`${s} of ${t} conversations so far`,days:(s,t)=>`Talk on ${s} of the ${t} days needed`,cannotJudge:{word:"Cannot tell",detail:"Not yet readable in your language"},noneYet:{word:"None heard yet",detail:"There may be some it missed"},unknown:{word:"Not known",detail:""}},hint:"Tap a lamp to see why",noConnection:"It takes two lit lamps",why:{about:{warmth:"Affection, care, reassurance and thanks. Routine politeness does not count.",joy:"Laughing, playing, teasing and celebrating together.",withdrawal:"Someone reaches out, and the talk is closed down. Silence does not count.",tension:"Criticism, irritation or sarcasm between those present. Calm disagreement does not count."},welcome:(s,t)=>`This week is at ${s}. The lamp is green from ${t} up.`,unwelcome:(s,t)=>`This week is at ${s}. The lamp is green below ${t}.`,higher:s=>`That is more than our usual ${s}.`,usual:s=>`That is about our usual ${s}.`,lower:s=>`That is less than our usual ${s}.`,noUsual:"After three lit weeks it is also compared with our usual.",needs:(s,t)=>`Grey is not green: a lamp needs ${s} conversations on ${t} different days.`,noneYet:"It stays grey until this has been heard once. Until then, having none and missing it look the same.",cannotJudge:"There was enough talk, but this could not be judged in it.",machine:"A machine read the words, and it can misread them.",thisWeek:"This week",ourUsual:"Our usual"}},{el:{picker:{name:"\u039B\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2 HomeSense",description:"\u0397 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1 \u03C4\u03BF\u03C5 \u03C3\u03C0\u03B9\u03C4\u03B9\u03BF\u03CD \u03C3\u03B5 \u03C4\u03AD\u03C3\u03C3\u03B5\u03C1\u03B9\u03C2 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2: \u03B6\u03B5\u03C3\u03C4\u03B1\u03C3\u03B9\u03AC, \u03C7\u03B1\u03C1\u03AC, \u03B1\u03C0\u03CC\u03C3\u03C5\u03C1\u03C3\u03B7 \u03BA\u03B1\u03B9 \u03AD\u03BD\u03C4\u03B1\u03C3\u03B7."},title:"\u0397 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1 \u03BC\u03B1\u03C2",green:{warmth:{word:"\u03A5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9",detail:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B1\u03BD \u03C6\u03C1\u03BF\u03BD\u03C4\u03AF\u03B4\u03B1 \u03BA\u03B1\u03B9 \u03BA\u03B1\u03BB\u03BF\u03C3\u03CD\u03BD\u03B7"},joy:{word:"\u03A5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9",detail:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5 \u03BA\u03BF\u03B9\u03BD\u03CC \u03BA\u03AD\u03C6\u03B9"},withdrawal:{word:"\u03A7\u03B1\u03BC\u03B7\u03BB\u03AE",detail:"\u03A0\u03C1\u03AC\u03C3\u03B9\u03BD\u03BF \u03C3\u03B7\u03BC\u03B1\u03AF\u03BD\u03B5\u03B9 \u03BB\u03AF\u03B3\u03B7 \u03B1\u03C0\u03CC\u03C3\u03C4\u03B1\u03C3\u03B7"},tension:{word:"\u03A7\u03B1\u03BC\u03B7\u03BB\u03AE",detail:"\u03A0\u03C1\u03AC\u03C3\u03B9\u03BD\u03BF \u03C3\u03B7\u03BC\u03B1\u03AF\u03BD\u03B5\u03B9 \u03BB\u03AF\u03B3\u03B5\u03C2 \u03C4\u03C1\u03B9\u03B2\u03AD\u03C2"}},amber:{warmth:{word:"\u0391\u03BE\u03AF\u03B6\u03B5\u03B9 \u03C0\u03C1\u03BF\u03C3\u03BF\u03C7\u03AE",detail:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B1\u03BD \u03BB\u03AF\u03B3\u03B1 \u03B6\u03B5\u03C3\u03C4\u03AC \u03BB\u03CC\u03B3\u03B9\u03B1"},joy:{word:"\u0391\u03BE\u03AF\u03B6\u03B5\u03B9 \u03C0\u03C1\u03BF\u03C3\u03BF\u03C7\u03AE",detail:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5 \u03BB\u03AF\u03B3\u03BF \u03BA\u03BF\u03B9\u03BD\u03CC \u03BA\u03AD\u03C6\u03B9"},withdrawal:{word:"\u0391\u03BE\u03AF\u03B6\u03B5\u03B9 \u03C0\u03C1\u03BF\u03C3\u03BF\u03C7\u03AE",detail:"\u039A\u03AC\u03C0\u03BF\u03B9\u03B5\u03C2 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B5\u03C2 \u03BA\u03CC\u03C0\u03B7\u03BA\u03B1\u03BD"},tension:{word:"\u0391\u03BE\u03AF\u03B6\u03B5\u03B9 \u03C0\u03C1\u03BF\u03C3\u03BF\u03C7\u03AE",detail:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B1\u03BD \u03BA\u03AC\u03C0\u03BF\u03B9\u03B5\u03C2 \u03C4\u03C1\u03B9\u03B2\u03AD\u03C2"}},grey:{exchanges:(s,t)=>`${s} \u03B1\u03C0\u03CC ${t} \u03C3\u03C5\u03B6\u03B7\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2 \u03C9\u03C2 \u03C4\u03CE\u03C1\u03B1`,days:(s,t)=>`\u039A\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B1 \u03C3\u03B5 ${s} \u03B1\u03C0\u03CC \u03C4\u03B9\u03C2 ${t} \u03B7\u03BC\u03AD\u03C1\u03B5\u03C2 \u03C0\u03BF\u03C5 \u03C7\u03C1\u03B5\u03B9\u03AC\u03B6\u03BF\u03BD\u03C4\u03B1\u03B9`,cannotJudge:{word:"\u0394\u03B5\u03BD \u03BA\u03C1\u03AF\u03BD\u03B5\u03C4\u03B1\u03B9",detail:"\u0394\u03B5\u03BD \u03B4\u03B9\u03B1\u03B2\u03AC\u03B6\u03B5\u03C4\u03B1\u03B9 \u03B1\u03BA\u03CC\u03BC\u03B7 \u03C3\u03C4\u03B7 \u03B3\u03BB\u03CE\u03C3\u03C3\u03B1 \u03C3\u03B1\u03C2"},noneYet:{word:"\u0394\u03B5\u03BD \u03B1\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5 \u03B1\u03BA\u03CC\u03BC\u03B7",detail:"\u038A\u03C3\u03C9\u03C2 \u03BA\u03AC\u03C4\u03B9 \u03C4\u03BF\u03C5 \u03BE\u03AD\u03C6\u03C5\u03B3\u03B5"},unknown:{word:"\u0386\u03B3\u03BD\u03C9\u03C3\u03C4\u03BF",detail:""}},hint:"\u03A0\u03B1\u03C4\u03AE\u03C3\u03C4\u03B5 \u03BC\u03B9\u03B1 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B1 \u03B3\u03B9\u03B1 \u03BD\u03B1 \u03B4\u03B5\u03AF\u03C4\u03B5 \u03B3\u03B9\u03B1\u03C4\u03AF",noConnection:"\u03A7\u03C1\u03B5\u03B9\u03AC\u03B6\u03BF\u03BD\u03C4\u03B1\u03B9 \u03B4\u03CD\u03BF \u03B1\u03BD\u03B1\u03BC\u03BC\u03AD\u03BD\u03B5\u03C2 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2",why:{about:{warmth:"\u03A3\u03C4\u03BF\u03C1\u03B3\u03AE, \u03C6\u03C1\u03BF\u03BD\u03C4\u03AF\u03B4\u03B1, \u03BA\u03B1\u03B8\u03B7\u03C3\u03CD\u03C7\u03B1\u03C3\u03B7 \u03BA\u03B1\u03B9 \u03B5\u03C5\u03B3\u03BD\u03C9\u03BC\u03BF\u03C3\u03CD\u03BD\u03B7. \u0397 \u03C4\u03C5\u03C0\u03B9\u03BA\u03AE \u03B5\u03C5\u03B3\u03AD\u03BD\u03B5\u03B9\u03B1 \u03B4\u03B5\u03BD \u03BC\u03B5\u03C4\u03C1\u03AC.",joy:"\u0393\u03AD\u03BB\u03B9\u03BF, \u03C0\u03B1\u03B9\u03C7\u03BD\u03AF\u03B4\u03B9, \u03C0\u03B5\u03B9\u03C1\u03AC\u03B3\u03BC\u03B1\u03C4\u03B1 \u03BA\u03B1\u03B9 \u03B3\u03B9\u03BF\u03C1\u03C4\u03AE, \u03CC\u03BB\u03BF\u03B9 \u03BC\u03B1\u03B6\u03AF.",withdrawal:"\u039A\u03AC\u03C0\u03BF\u03B9\u03BF\u03C2 \u03C0\u03BB\u03B7\u03C3\u03B9\u03AC\u03B6\u03B5\u03B9 \u03BA\u03B1\u03B9 \u03B7 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B1 \u03BA\u03CC\u03B2\u03B5\u03C4\u03B1\u03B9. \u0397 \u03C3\u03B9\u03C9\u03C0\u03AE \u03B4\u03B5\u03BD \u03BC\u03B5\u03C4\u03C1\u03AC.",tension:"\u0395\u03C0\u03AF\u03BA\u03C1\u03B9\u03C3\u03B7, \u03B5\u03BA\u03BD\u03B5\u03C5\u03C1\u03B9\u03C3\u03BC\u03CC\u03C2 \u03AE \u03B5\u03B9\u03C1\u03C9\u03BD\u03B5\u03AF\u03B1 \u03B1\u03BD\u03AC\u03BC\u03B5\u03C3\u03B1 \u03C3\u03C4\u03BF\u03C5\u03C2 \u03C0\u03B1\u03C1\u03CC\u03BD\u03C4\u03B5\u03C2. \u0397 \u03AE\u03C1\u03B5\u03BC\u03B7 \u03B4\u03B9\u03B1\u03C6\u03C9\u03BD\u03AF\u03B1 \u03B4\u03B5\u03BD \u03BC\u03B5\u03C4\u03C1\u03AC."},welcome:(s,t)=>`\u0391\u03C5\u03C4\u03AE \u03B7 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C3\u03C4\u03BF ${s}. \u0397 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B1 \u03C0\u03C1\u03B1\u03C3\u03B9\u03BD\u03AF\u03B6\u03B5\u03B9 \u03B1\u03C0\u03CC ${t} \u03BA\u03B1\u03B9 \u03C0\u03AC\u03BD\u03C9.`,unwelcome:(s,t)=>`\u0391\u03C5\u03C4\u03AE \u03B7 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C3\u03C4\u03BF ${s}. \u0397 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B1 \u03C0\u03C1\u03B1\u03C3\u03B9\u03BD\u03AF\u03B6\u03B5\u03B9 \u03BA\u03AC\u03C4\u03C9 \u03B1\u03C0\u03CC ${t}.`,higher:s=>`\u0395\u03AF\u03BD\u03B1\u03B9 \u03C0\u03AC\u03BD\u03C9 \u03B1\u03C0\u03CC \u03C4\u03BF \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03BF \u03BC\u03B1\u03C2 ${s}.`,usual:s=>`\u0395\u03AF\u03BD\u03B1\u03B9 \u03BA\u03BF\u03BD\u03C4\u03AC \u03C3\u03C4\u03BF \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03BF \u03BC\u03B1\u03C2 ${s}.`,lower:s=>`\u0395\u03AF\u03BD\u03B1\u03B9 \u03BA\u03AC\u03C4\u03C9 \u03B1\u03C0\u03CC \u03C4\u03BF \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03BF \u03BC\u03B1\u03C2 ${s}.`,noUsual:"\u039C\u03B5\u03C4\u03AC \u03B1\u03C0\u03CC \u03C4\u03C1\u03B5\u03B9\u03C2 \u03B1\u03BD\u03B1\u03BC\u03BC\u03AD\u03BD\u03B5\u03C2 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B5\u03C2 \u03C3\u03C5\u03B3\u03BA\u03C1\u03AF\u03BD\u03B5\u03C4\u03B1\u03B9 \u03BA\u03B1\u03B9 \u03BC\u03B5 \u03C4\u03BF \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03BF \u03BC\u03B1\u03C2.",needs:(s,t)=>`\u03A4\u03BF \u03B3\u03BA\u03C1\u03B9 \u03B4\u03B5\u03BD \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C0\u03C1\u03AC\u03C3\u03B9\u03BD\u03BF: \u03BC\u03B9\u03B1 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B1 \u03C7\u03C1\u03B5\u03B9\u03AC\u03B6\u03B5\u03C4\u03B1\u03B9 ${s} \u03C3\u03C5\u03B6\u03B7\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2 \u03C3\u03B5 ${t} \u03B4\u03B9\u03B1\u03C6\u03BF\u03C1\u03B5\u03C4\u03B9\u03BA\u03AD\u03C2 \u03B7\u03BC\u03AD\u03C1\u03B5\u03C2.`,noneYet:"\u039C\u03AD\u03BD\u03B5\u03B9 \u03B3\u03BA\u03C1\u03B9 \u03CE\u03C3\u03C0\u03BF\u03C5 \u03BD\u03B1 \u03B1\u03BA\u03BF\u03C5\u03C3\u03C4\u03B5\u03AF \u03BC\u03AF\u03B1 \u03C6\u03BF\u03C1\u03AC. \u03A9\u03C2 \u03C4\u03CC\u03C4\u03B5, \u03C4\u03BF \u03BD\u03B1 \u03BC\u03B7\u03BD \u03C5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9 \u03BA\u03B1\u03B9 \u03C4\u03BF \u03BD\u03B1 \u03BE\u03B5\u03C6\u03B5\u03CD\u03B3\u03B5\u03B9 \u03BC\u03BF\u03B9\u03AC\u03B6\u03BF\u03C5\u03BD \u03AF\u03B4\u03B9\u03B1.",cannotJudge:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5 \u03B1\u03C1\u03BA\u03B5\u03C4\u03AE \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B1, \u03B1\u03BB\u03BB\u03AC \u03B1\u03C5\u03C4\u03CC \u03B4\u03B5\u03BD \u03BC\u03C0\u03CC\u03C1\u03B5\u03C3\u03B5 \u03BD\u03B1 \u03BA\u03C1\u03B9\u03B8\u03B5\u03AF.",machine:"\u03A4\u03B1 \u03BB\u03CC\u03B3\u03B9\u03B1 \u03C4\u03B1 \u03B4\u03B9\u03AC\u03B2\u03B1\u03C3\u03B5 \u03BC\u03B9\u03B1 \u03BC\u03B7\u03C7\u03B1\u03BD\u03AE, \u03BA\u03B1\u03B9 \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03BA\u03AC\u03BD\u03B5\u03B9 \u03BB\u03AC\u03B8\u03BF\u03C2.",thisWeek:"\u0391\u03C5\u03C4\u03AE \u03B7 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1",ourUsual:"\u03A4\u03BF \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03BF \u03BC\u03B1\u03C2"}}})});function gn(s,t,e){let{grey:n}=de(e);if(!t)return{colour:"grey",...n.unknown};let o=t.lamps[s];if(o.state!=="grey")return{colour:o.state,...de(e)[o.state][s]};let{exchanges:r,days:i}=t.needs,a={colour:"grey",word:x(e).tooLittle,progress:Math.min(o.exchanges/r,o.days/i)};switch(o.reason){case"too_few_exchanges":return{...a,detail:n.exchanges(o.exchanges,r)};case"too_few_days":return{...a,detail:n.days(o.days,i)};case"cannot_judge":return{colour:"grey",...n.cannotJudge};case"none_heard_yet":return{colour:"grey",...n.noneYet};default:return{colour:"grey",...n.unknown}}}var fn=p(()=>{"use strict";D();Ot()});var wn,yn=p(()=>{"use strict";$();wn=k`
  .status {
    display: contents;
  }
  .status p {
    justify-content: center;
    font-size: 1rem;
    font-weight: 500;
  }
  .status [data-status="paused"] {
    background: var(--ink);
    color: var(--paper);
  }
  ul {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-content: space-evenly;
    gap: 4px;
    margin: -8px -8px 0;
    touch-action: pan-y pinch-zoom;
    user-select: none;
    font-size: 18px;
    font-size: clamp(13px, 5.2cqi, 24px);
  }
  @container (min-width: 620px) {
    ul {
      grid-template-columns: repeat(4, minmax(0, 1fr));
      font-size: clamp(17px, 2.5cqi, 32px);
    }
  }
  .lamp {
    display: flex;
    flex-direction: column;
    justify-content: flex-start;
    gap: 0;
    width: 100%;
    height: 100%;
    padding: 14px 4px 10px;
    border: 0;
    font-weight: 400;
    line-height: 1.25;
  }
  .lamp[aria-expanded="true"] {
    background: var(--wash);
  }
  .face {
    width: 6em;
    max-width: 86%;
    margin-bottom: 0.55em;
    overflow: visible;
  }
  .name {
    font-size: 1.15em;
    font-weight: 700;
  }
  .word {
    font-weight: 500;
  }
  .detail {
    max-width: 12em;
    margin-top: 0.3em;
    color: var(--soft);
    font-size: max(12px, 0.72em);
    text-wrap: balance;
  }
  [data-state="green"] {
    --lamp: var(--green);
    --edge: var(--green);
    --on: var(--on-green);
  }
  [data-state="amber"] {
    --lamp: var(--amber);
    --edge: var(--amber-edge);
    --on: #3a2600;
  }
  [data-state="grey"] {
    --on: var(--soft);
  }
  .lit {
    fill: var(--lamp);
    filter: drop-shadow(0 0 7px color-mix(in srgb, var(--lamp) var(--glow), transparent));
  }
  .halo,
  .unlit,
  .progress,
  .mark {
    fill: none;
    stroke-width: 3;
  }
  .halo {
    stroke: var(--edge);
  }
  .unlit {
    stroke: var(--on, var(--soft));
    stroke-dasharray: 0 1;
    opacity: 0.7;
  }
  .progress {
    stroke: var(--on);
    stroke-width: 5;
  }
  .glyph {
    fill: var(--on);
    stroke: var(--on);
    stroke-width: 1.9;
  }
  [data-state="grey"] .glyph {
    fill: none;
    stroke-width: 1.5;
  }
  .badge {
    fill: var(--ink);
    stroke: var(--paper);
    stroke-width: 3;
  }
  .mark {
    stroke: var(--paper);
    stroke-width: 3.4;
  }
  .ring {
    flex: none;
    width: 64px;
    fill: none;
    stroke-width: 10;
  }
  .ring .unlit {
    stroke-width: 5;
  }
  .track {
    stroke: var(--rule);
  }
  .arc {
    stroke: var(--accent);
  }
  .ring text {
    fill: var(--ink);
    font-size: 32px;
    font-weight: 700;
    text-anchor: middle;
  }
  .footer {
    flex-wrap: wrap;
    gap: 8px 14px;
  }
  .footer b {
    font-size: 1.15rem;
  }
  .hint {
    flex-basis: 100%;
    text-align: center;
  }
  @container (min-width: 620px) {
    .hint {
      flex-basis: auto;
    }
  }
`});function Wo(s,{baseline:t,trend:e},n,o){let r=de(o).why,i=Math.max(Io,s,t??0),a=u=>`${100*u/i}%`,[l,c]=n?["amber","green"]:["green","amber"],m={"--line":a(vn),"--below":`var(--${l})`,"--above":`var(--${c})`};return d`<div class="scale" style=${U(m)}>
      ${t===null?h:d`<i class="usual" style=${U({left:a(t)})}></i>`}
      <i class="now" style=${U({left:a(s)})}></i>
    </div>
    <div class="key" aria-hidden="true">
      <span><i class="now"></i>${r.thisWeek}</span>
      ${t===null?h:d`<span><i class="usual"></i>${r.ourUsual}</span>`}
    </div>
    <p>
      ${r[n?"welcome":"unwelcome"](F(s,o,2),F(vn,o,2))}
      ${e&&t!==null?r[e](F(t,o,2)):r.noUsual}
    </p>
    <small>${r.machine}</small>`}function bn(s,t,e){let n=de(e).why,o=t.lamps[s],r={none_heard_yet:n.noneYet,cannot_judge:n.cannotJudge};return d`<section class="why panel stack" aria-labelledby="why">
    <p><b id="why">${x(e).dimension[s]}</b><small>${n.about[s]}</small></p>
    ${o.value===null?d`<p>${r[o.reason??""]??n.needs(t.needs.exchanges,t.needs.days)}</p>`:Wo(o.value,o,s==="warmth"||s==="joy",e)}
  </section>`}var vn,Io,$n,xn=p(()=>{"use strict";$();De();Ie();D();Ot();vn=.15,Io=.6,$n=k`
  .why {
    gap: 8px;
    padding: 16px;
  }
  .scale {
    position: relative;
    max-width: 480px;
    height: 10px;
    margin: 10px 8px 6px;
    border-radius: 5px;
    background: linear-gradient(90deg, var(--below) var(--line), var(--above) 0);
  }
  .scale i {
    position: absolute;
    top: 50%;
    transform: translate(-50%, -50%);
  }
  i.now {
    width: 20px;
    height: 20px;
    border: 3px solid var(--paper);
    border-radius: 50%;
    background: var(--ink);
  }
  i.usual {
    width: 3px;
    height: 28px;
    border-radius: 2px;
    background: var(--soft);
  }
  .key i.now {
    width: 12px;
    height: 12px;
    border: 0;
  }
  .key i.usual {
    height: 14px;
  }
`});var zo,qo,X,Xt=p(()=>{"use strict";$();C();ue();W();L();rt();P();Ie();z();St();B();D();un();fn();yn();xn();Ot();zo=48,qo=12e4,X=class extends H{constructor(){super(...arguments);this.back=0;this.touchedAt=0;this.swiped=!1;this.trends=new v(this,()=>({type:"homesense/trends/household"}),{after:()=>this.household?.week});this.touch=e=>{this.touchedAt=e.clientX};this.release=e=>{let n=e.clientX-this.touchedAt;this.swiped=Math.abs(n)>=zo,this.swiped&&this.turn(Math.sign(n))?.()}}get weeks(){if(!this.household)return[];let{week:e}=this.household,n=this.trends.answer?.weeks.filter(o=>o.last_day<e.last_day)??[];return[e,...n.reverse().map(o=>({...o,needs:e.needs}))]}get week(){return this.weeks[this.back]??this.weeks[0]}turn(e){return this.weeks[this.back+e]&&(()=>{this.back+=e,window.clearTimeout(this.returning),this.returning=window.setTimeout(()=>this.back=0,qo)})}updated(e){e.has("explained")&&this.renderRoot.querySelector(".why")?.scrollIntoView({block:"nearest"})}corner(e){let{earlierWeek:n,laterWeek:o}=x(this.hass),r=Pe(this.week??e.week,this.hass);return Le(r,{label:n,go:this.turn(1)},{label:o,go:this.turn(-1)})}absent(){return this.body()}body(){let{week:e}=this,n=Ne(this.household,this.hass);return d`<div class="status" role="status">
        ${n&&d`<p class="notice" data-status=${n.kind}>${w(n.icon)}${n.text}</p>`}
      </div>
      <ul role="list" @pointerdown=${this.touch} @pointerup=${this.release}>
        ${We.map(o=>this.lamp(o))}
      </ul>
      ${e&&this.explained?bn(this.explained,e,this.hass):h} ${e&&this.footer(e)}`}lamp(e){let n=x(this.hass),o=gn(e,this.week,this.hass),r=n.dimension[e],i=[`${r}: ${o.word}`,n.colour[o.colour],o.detail].filter(Boolean),a=l=>{(!this.swiped||!l.detail)&&(this.explained=this.explained===e?void 0:e)};return d`<li>
      <button
        class="lamp"
        aria-label=${i.join(". ")}
        aria-expanded=${this.explained===e}
        data-lamp=${e}
        data-state=${o.colour}
        @click=${a}
      >
        ${pn(e,o)}
        <span class="name">${r}</span>
        <span class="word">${o.word}</span>
        <span class="detail">${o.detail}</span>
      </button>
    </li>`}footer({connection:e,coverage:n}){let[o,r]=[x(this.hass),de(this.hass)],i=e===null?"":F(e,this.hass),a=n?o.listened(Ue(n,this.hass)):"";return d`<div class="footer row ruled">
      ${mn(e,i)}
      <p class="grow">
        <b>${o.connection}${i&&`: ${o.outOfTen(i)}`}</b>
        <small>${i?a:r.noConnection}</small>
      </p>
      <small class="hint">${r.hint}</small>
    </div>`}};X.kind={tag:"homesense-lamps-card",words:de,size:12,minColumns:9},X.styles=[S,j,wn,$n],g([y()],X.prototype,"back",2),g([y()],X.prototype,"explained",2)});var kn,_n=p(()=>{oe();bt();Vt();kn=Re(class extends me{constructor(){super(...arguments),this.key=h}render(s,t){return this.key=s,t}update(s,[t,e]){return t!==this.key&&(At(s),this.key=t),e}})});var Sn=p(()=>{_n()});var En,Fo,V,An,es,Tn,Wl,zl,Mn=p(()=>{oe();En=Symbol.for(""),Fo=s=>{if(s?.r===En)return s?._$litStatic$},V=(s,...t)=>({_$litStatic$:t.reduce((e,n,o)=>e+(r=>{if(r._$litStatic$!==void 0)return r._$litStatic$;throw Error(`Value passed to 'literal' function must be a 'literal' result: ${r}. Use 'unsafeStatic' to pass non-literal values, but
            take care to ensure page security.`)})(n)+s[o+1],s[0]),r:En}),An=new Map,es=s=>(t,...e)=>{let n=e.length,o,r,i=[],a=[],l,c=0,m=!1;for(;c<n;){for(l=t[c];c<n&&(r=e[c],(o=Fo(r))!==void 0);)l+=o+t[++c],m=!0;c!==n&&a.push(r),i.push(l),c++}if(c===n&&i.push(t[n]),m){let u=i.join("$$lit$$");(t=An.get(u))===void 0&&(i.raw=i,An.set(u,t=i)),e=a}return s(t,...e)},Tn=es(d),Wl=es(O),zl=es(Es)});var Hn=p(()=>{Mn()});var On,Cn=p(()=>{"use strict";On={picker:{name:"\u0395\u03B3\u03CE \u03C3\u03C4\u03BF HomeSense",description:"\u039F\u03B9 \u03C3\u03C5\u03B3\u03BA\u03B1\u03C4\u03B1\u03B8\u03AD\u03C3\u03B5\u03B9\u03C2 \u03C3\u03B1\u03C2, \u03B7 \u03C6\u03C9\u03BD\u03AE \u03C3\u03B1\u03C2, \u03BF\u03B9 \u03C3\u03C4\u03B9\u03B3\u03BC\u03AD\u03C2 \u03C3\u03B1\u03C2 \u03BA\u03B1\u03B9 \u03CC,\u03C4\u03B9 \u03C6\u03C5\u03BB\u03AC\u03C3\u03C3\u03B5\u03C4\u03B1\u03B9 \u03B3\u03B9\u03B1 \u03B5\u03C3\u03AC\u03C2."},title:"\u0395\u03B3\u03CE",onlyYou:"\u03A4\u03BF \u03B2\u03BB\u03AD\u03C0\u03B5\u03C4\u03B5 \u03BC\u03CC\u03BD\u03BF \u03B5\u03C3\u03B5\u03AF\u03C2",whom:"\u03A0\u03BF\u03B9\u03BF\u03C5 \u03BF\u03B9 \u03B5\u03C0\u03B9\u03BB\u03BF\u03B3\u03AD\u03C2",join:{intro:"\u03A4\u03BF HomeSense \u03B4\u03B5\u03AF\u03C7\u03BD\u03B5\u03B9 \u03BA\u03AC\u03B8\u03B5 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1 \u03C3\u03C4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9 \u03C3\u03B1\u03C2 \u03C0\u03CE\u03C2 \u03BC\u03B9\u03BB\u03AC. \u0394\u03B5\u03BD \u03B2\u03B1\u03B8\u03BC\u03BF\u03BB\u03BF\u03B3\u03B5\u03AF \u03BA\u03B1\u03BD\u03AD\u03BD\u03B1\u03BD.",promises:["\u039C\u03AD\u03C7\u03C1\u03B9 \u03BD\u03B1 \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03AE\u03C3\u03B5\u03C4\u03B5, \u03B4\u03B5\u03BD \u03C6\u03C5\u03BB\u03AC\u03C3\u03C3\u03B5\u03C4\u03B1\u03B9 \u03BA\u03B1\u03BC\u03AF\u03B1 \u03BB\u03AD\u03BE\u03B7 \u03C3\u03B1\u03C2.","\u039C\u03B9\u03B1 \u03C3\u03C5\u03B6\u03AE\u03C4\u03B7\u03C3\u03B7 \u03B5\u03BC\u03C6\u03B1\u03BD\u03AF\u03B6\u03B5\u03C4\u03B1\u03B9 \u03BC\u03CC\u03BD\u03BF \u03C3\u03B5 \u03CC\u03C3\u03BF\u03C5\u03C2 \u03AE\u03C4\u03B1\u03BD \u03C3\u03B5 \u03B1\u03C5\u03C4\u03AE, \u03BA\u03B1\u03B9 \u03CC\u03C7\u03B9 \u03C3\u03C4\u03BF\u03BD \u03B4\u03B9\u03B1\u03C7\u03B5\u03B9\u03C1\u03B9\u03C3\u03C4\u03AE.","\u039C\u03C0\u03BF\u03C1\u03B5\u03AF\u03C4\u03B5 \u03BD\u03B1 \u03C6\u03CD\u03B3\u03B5\u03C4\u03B5 \u03CC\u03C0\u03BF\u03C4\u03B5 \u03B8\u03AD\u03BB\u03B5\u03C4\u03B5 \u03BA\u03B1\u03B9 \u03BD\u03B1 \u03C4\u03B1 \u03C0\u03AC\u03C1\u03B5\u03C4\u03B5 \u03CC\u03BB\u03B1 \u03BC\u03B1\u03B6\u03AF \u03C3\u03B1\u03C2."],name:"\u03A4\u03BF \u03CC\u03BD\u03BF\u03BC\u03AC \u03C3\u03B1\u03C2",join:"\u03A3\u03C5\u03BC\u03BC\u03B5\u03C4\u03BF\u03C7\u03AE",tablet:"\u0393\u03AF\u03BD\u03B5\u03C4\u03B5 \u03BC\u03AD\u03BB\u03BF\u03C2 \u03BC\u03CC\u03BD\u03BF \u03B1\u03C0\u03CC \u03BB\u03BF\u03B3\u03B1\u03C1\u03B9\u03B1\u03C3\u03BC\u03CC \u03B1\u03C0\u03BF\u03BA\u03BB\u03B5\u03B9\u03C3\u03C4\u03B9\u03BA\u03AC \u03B4\u03B9\u03BA\u03CC \u03C3\u03B1\u03C2, \u03C0\u03BF\u03C4\u03AD \u03B1\u03C0\u03CC \u03BA\u03BF\u03B9\u03BD\u03CC\u03C7\u03C1\u03B7\u03C3\u03C4\u03BF \u03C4\u03AC\u03BC\u03C0\u03BB\u03B5\u03C4.",known:"\u03A3\u03B1\u03C2 \u03AD\u03C7\u03B5\u03B9 \u03AE\u03B4\u03B7 \u03C0\u03C1\u03BF\u03C3\u03B8\u03AD\u03C3\u03B5\u03B9 \u03BA\u03AC\u03C0\u03BF\u03B9\u03BF\u03C2;",iAm:s=>`\u0395\u03AF\u03BC\u03B1\u03B9: ${s}`,say:(s,t)=>`\u03A0\u03B5\u03AF\u03C4\u03B5 \xAB${s}, \u03B1\u03C5\u03C4\u03CC\u03C2 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03BF \u03BB\u03BF\u03B3\u03B1\u03C1\u03B9\u03B1\u03C3\u03BC\u03CC\u03C2 \u03BC\u03BF\u03C5\xBB \u03BA\u03BF\u03BD\u03C4\u03AC \u03C3\u03B5 \u03AD\u03BD\u03B1\u03BD \u03C6\u03C1\u03BF\u03C5\u03C1\u03CC \u03AD\u03C9\u03C2 ${t}.`},choices:{title:"\u03A3\u03B5 \u03C4\u03B9 \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03CE",titleFor:s=>`${s}: \u03C3\u03B5 \u03C4\u03B9 \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03B5\u03AF`,consent:{reflection:{name:"\u0391\u03BD\u03B1\u03C3\u03C4\u03BF\u03C7\u03B1\u03C3\u03BC\u03CC\u03C2",help:"\u039F\u03B9 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B5\u03C2 \u03BC\u03BF\u03C5 \u03BC\u03B5 \u03CC\u03C3\u03BF\u03C5\u03C2 \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03BF\u03CD\u03BD \u03BA\u03B1\u03C4\u03B1\u03B3\u03C1\u03AC\u03C6\u03BF\u03BD\u03C4\u03B1\u03B9 \u03BA\u03B1\u03B9 \u03BC\u03B5\u03C4\u03C1\u03BF\u03CD\u03BD \u03C3\u03C4\u03B9\u03C2 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2."},share_room:{name:"\u03A3\u03B5 \u03C0\u03BF\u03B9\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF \u03B5\u03AF\u03BC\u03B1\u03B9",help:"\u039F\u03B9 \u03AC\u03BB\u03BB\u03BF\u03B9 \u03BC\u03C0\u03BF\u03C1\u03BF\u03CD\u03BD \u03BD\u03B1 \u03C1\u03C9\u03C4\u03BF\u03CD\u03BD \u03C3\u03B5 \u03C0\u03BF\u03B9\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF \u03B2\u03C1\u03AF\u03C3\u03BA\u03BF\u03BC\u03B1\u03B9."},intercom:{name:"\u0395\u03BD\u03B4\u03BF\u03B5\u03C0\u03B9\u03BA\u03BF\u03B9\u03BD\u03C9\u03BD\u03AF\u03B1",help:"\u039A\u03BB\u03AE\u03C3\u03B5\u03B9\u03C2 \u03BA\u03B1\u03B9 \u03BC\u03B7\u03BD\u03CD\u03BC\u03B1\u03C4\u03B1 \u03BC\u03C0\u03BF\u03C1\u03BF\u03CD\u03BD \u03BD\u03B1 \u03BC\u03B5 \u03B2\u03C1\u03AF\u03C3\u03BA\u03BF\u03C5\u03BD \u03BC\u03AD\u03C3\u03B1 \u03C3\u03C4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9."},care:{name:"\u03A6\u03C1\u03BF\u03BD\u03C4\u03AF\u03B4\u03B1",help:"\u039F\u03B9 \u03C6\u03C1\u03BF\u03BD\u03C4\u03B9\u03C3\u03C4\u03AD\u03C2 \u03BC\u03BF\u03C5 \u03BB\u03B1\u03BC\u03B2\u03AC\u03BD\u03BF\u03C5\u03BD \u03B5\u03B9\u03B4\u03BF\u03C0\u03BF\u03B9\u03AE\u03C3\u03B5\u03B9\u03C2, \u03C5\u03C0\u03B5\u03BD\u03B8\u03C5\u03BC\u03AF\u03C3\u03B5\u03B9\u03C2 \u03BA\u03B1\u03B9 \u03BC\u03B9\u03B1 \u03C3\u03CD\u03BD\u03BF\u03C8\u03B7 \u03C4\u03B7\u03C2 \u03B7\u03BC\u03AD\u03C1\u03B1\u03C2 \u03BC\u03BF\u03C5."},ambience:{name:"\u0391\u03C4\u03BC\u03CC\u03C3\u03C6\u03B1\u03B9\u03C1\u03B1",help:"\u03A4\u03BF \u03C6\u03C9\u03C2 \u03BA\u03B1\u03B9 \u03BF \u03AE\u03C7\u03BF\u03C2 \u03BC\u03C0\u03BF\u03C1\u03BF\u03CD\u03BD \u03BD\u03B1 \u03C0\u03C1\u03BF\u03C3\u03B1\u03C1\u03BC\u03CC\u03B6\u03BF\u03BD\u03C4\u03B1\u03B9 \u03B3\u03B9\u03B1 \u03BC\u03AD\u03BD\u03B1."}},keep:"\u03A4\u03B1 \u03BB\u03CC\u03B3\u03B9\u03B1 \u03BC\u03BF\u03C5 \u03C6\u03C5\u03BB\u03AC\u03C3\u03C3\u03BF\u03BD\u03C4\u03B1\u03B9 \u03B3\u03B9\u03B1",keepHelp:"\u03A3\u03B5 \u03BA\u03AC\u03B8\u03B5 \u03C3\u03C5\u03B6\u03AE\u03C4\u03B7\u03C3\u03B7 \u03B9\u03C3\u03C7\u03CD\u03B5\u03B9 \u03B7 \u03C3\u03C5\u03BD\u03C4\u03BF\u03BC\u03CC\u03C4\u03B5\u03C1\u03B7 \u03B5\u03C0\u03B9\u03BB\u03BF\u03B3\u03AE \u03CC\u03C3\u03C9\u03BD \u03C3\u03C5\u03BC\u03BC\u03B5\u03C4\u03AD\u03C7\u03BF\u03C5\u03BD.",never:"\u039A\u03B1\u03B8\u03CC\u03BB\u03BF\u03C5",shorten:"\u03A4\u03B1 \u03C0\u03B1\u03BB\u03B1\u03B9\u03CC\u03C4\u03B5\u03C1\u03B1 \u03BB\u03CC\u03B3\u03B9\u03B1 \u03C3\u03B2\u03AE\u03BD\u03BF\u03BD\u03C4\u03B1\u03B9 \u03B1\u03BC\u03AD\u03C3\u03C9\u03C2, \u03B3\u03B9\u03B1 \u03CC\u03BB\u03BF\u03C5\u03C2 \u03CC\u03C3\u03BF\u03B9 \u03AE\u03C4\u03B1\u03BD \u03C3\u03B5 \u03B5\u03BA\u03B5\u03AF\u03BD\u03B5\u03C2 \u03C4\u03B9\u03C2 \u03C3\u03C5\u03B6\u03B7\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2.",erase:"\u0394\u03B9\u03B1\u03B3\u03C1\u03B1\u03C6\u03AE \u03C0\u03B1\u03BB\u03B1\u03B9\u03CC\u03C4\u03B5\u03C1\u03C9\u03BD",guardian:"\u039C\u03B9\u03B1 \u03C3\u03C5\u03B3\u03BA\u03B1\u03C4\u03AC\u03B8\u03B5\u03C3\u03B7 \u03C4\u03B7\u03BD \u03B1\u03BD\u03B1\u03BA\u03B1\u03BB\u03B5\u03AF\u03C4\u03B5 \u03B1\u03BC\u03AD\u03C3\u03C9\u03C2. \u0393\u03B9\u03B1 \u03BD\u03B1 \u03B4\u03BF\u03B8\u03B5\u03AF, \u03C0\u03C1\u03AD\u03C0\u03B5\u03B9 \u03BD\u03B1 \u03C4\u03BF \u03C0\u03B5\u03B9 \u03C4\u03BF \u03AF\u03B4\u03B9\u03BF \u03C4\u03BF \u03AC\u03C4\u03BF\u03BC\u03BF.",waiting:(s,t,e)=>`${s}: \u03C0\u03C1\u03AD\u03C0\u03B5\u03B9 \u03BD\u03B1 \u03C0\u03B5\u03B9 \xAB${t}, \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03CE\xBB \u03BA\u03BF\u03BD\u03C4\u03AC \u03C3\u03B5 \u03AD\u03BD\u03B1\u03BD \u03C6\u03C1\u03BF\u03C5\u03C1\u03CC \u03AD\u03C9\u03C2 ${e}, \u03B3\u03B9\u03B1:`,enrolFirst:"\u03A0\u03C1\u03CE\u03C4\u03B1 \u03C0\u03C1\u03AD\u03C0\u03B5\u03B9 \u03BD\u03B1 \u03BA\u03B1\u03C4\u03B1\u03C7\u03C9\u03C1\u03B9\u03C3\u03C4\u03B5\u03AF \u03B7 \u03C6\u03C9\u03BD\u03AE.",ollama:"\u0393\u03BB\u03C9\u03C3\u03C3\u03B9\u03BA\u03CC \u03BC\u03BF\u03BD\u03C4\u03AD\u03BB\u03BF",ollamaHelp:(s,t)=>`\u03A4\u03B1 \u03BB\u03CC\u03B3\u03B9\u03B1 \u03BC\u03BF\u03C5 \u03BC\u03C0\u03BF\u03C1\u03BF\u03CD\u03BD \u03BD\u03B1 \u03C3\u03C4\u03AD\u03BB\u03BD\u03BF\u03BD\u03C4\u03B1\u03B9 \u03C3\u03C4\u03BF ${s}, \u03C3\u03C4\u03B7 \u03B4\u03B9\u03B5\u03CD\u03B8\u03C5\u03BD\u03C3\u03B7 ${t}.`,name:"\u038C\u03BD\u03BF\u03BC\u03B1",rename:"\u039C\u03B5\u03C4\u03BF\u03BD\u03BF\u03BC\u03B1\u03C3\u03AF\u03B1",changeName:"\u0391\u03BB\u03BB\u03B1\u03B3\u03AE \u03BF\u03BD\u03CC\u03BC\u03B1\u03C4\u03BF\u03C2"},voice:{title:"\u0397 \u03C6\u03C9\u03BD\u03AE \u03BC\u03BF\u03C5",titleFor:s=>`${s}: \u03C6\u03C9\u03BD\u03AE`,enrolled:"\u039A\u03B1\u03C4\u03B1\u03C7\u03C9\u03C1\u03B9\u03C3\u03BC\u03AD\u03BD\u03B7. \u03A4\u03BF \u03B1\u03C0\u03BF\u03C4\u03CD\u03C0\u03C9\u03BC\u03B1 \u03C4\u03B7\u03C2 \u03C6\u03C9\u03BD\u03AE\u03C2 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03B1\u03C1\u03B9\u03B8\u03BC\u03BF\u03AF \u03BA\u03B1\u03B9 \u03B4\u03B5\u03BD \u03B1\u03BD\u03B1\u03C0\u03B1\u03C1\u03AC\u03B3\u03B5\u03C4\u03B1\u03B9.",not:"\u0394\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03BA\u03B1\u03C4\u03B1\u03C7\u03C9\u03C1\u03B9\u03C3\u03C4\u03B5\u03AF. \u03A7\u03C1\u03B5\u03B9\u03AC\u03B6\u03B5\u03C4\u03B1\u03B9 \u03AD\u03BD\u03B1 \u03BB\u03B5\u03C0\u03C4\u03CC \u03B1\u03BD\u03AC\u03B3\u03BD\u03C9\u03C3\u03B7\u03C2.",start:"\u039A\u03B1\u03C4\u03B1\u03C7\u03CE\u03C1\u03B9\u03C3\u03B7 \u03C6\u03C9\u03BD\u03AE\u03C2",again:"\u039D\u03AD\u03B1 \u03BA\u03B1\u03C4\u03B1\u03C7\u03CE\u03C1\u03B9\u03C3\u03B7",read:"\u0394\u03B9\u03B1\u03B2\u03AC\u03C3\u03C4\u03B5 \u03B4\u03C5\u03BD\u03B1\u03C4\u03AC \u03B1\u03C5\u03C4\u03AD\u03C2 \u03C4\u03B9\u03C2 \u03B3\u03C1\u03B1\u03BC\u03BC\u03AD\u03C2 \u03BA\u03BF\u03BD\u03C4\u03AC \u03C3\u03B5 \u03AD\u03BD\u03B1\u03BD \u03C6\u03C1\u03BF\u03C5\u03C1\u03CC, \u03BC\u03B5 \u03C4\u03B7\u03BD \u03BA\u03B1\u03B8\u03B7\u03BC\u03B5\u03C1\u03B9\u03BD\u03AE \u03C3\u03B1\u03C2 \u03C6\u03C9\u03BD\u03AE. \u0392\u03BF\u03B7\u03B8\u03AC \u03BD\u03B1 \u03B1\u03BB\u03BB\u03AC\u03B6\u03B5\u03C4\u03B5 \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF.",passage:"\u0393\u03C1\u03B1\u03BC\u03BC\u03AD\u03C2 \u03B3\u03B9\u03B1 \u03B1\u03BD\u03AC\u03B3\u03BD\u03C9\u03C3\u03B7",heard:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5",progress:"\u039F\u03BC\u03B9\u03BB\u03AF\u03B1 \u03C0\u03BF\u03C5 \u03B1\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5 \u03C9\u03C2 \u03C4\u03CE\u03C1\u03B1",paused:"\u0397 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C3\u03B5 \u03C0\u03B1\u03CD\u03C3\u03B7, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03B4\u03B5\u03BD \u03B1\u03BA\u03BF\u03CD\u03B3\u03B5\u03C4\u03B1\u03B9 \u03C4\u03AF\u03C0\u03BF\u03C4\u03B1.",done:"\u0388\u03C4\u03BF\u03B9\u03BC\u03BF. \u03A4\u03BF HomeSense \u03B3\u03BD\u03C9\u03C1\u03AF\u03B6\u03B5\u03B9 \u03C0\u03B9\u03B1 \u03B1\u03C5\u03C4\u03AE \u03C4\u03B7 \u03C6\u03C9\u03BD\u03AE.",expired:"\u039F \u03C7\u03C1\u03CC\u03BD\u03BF\u03C2 \u03C4\u03B5\u03BB\u03B5\u03AF\u03C9\u03C3\u03B5 \u03C0\u03C1\u03B9\u03BD \u03B1\u03BA\u03BF\u03C5\u03C3\u03C4\u03BF\u03CD\u03BD \u03B1\u03C1\u03BA\u03B5\u03C4\u03AC.",refused:"\u0397 \u03C6\u03C9\u03BD\u03AE \u03B4\u03B5\u03BD \u03AD\u03B3\u03B9\u03BD\u03B5 \u03B4\u03B5\u03BA\u03C4\u03AE: \u03BC\u03BF\u03B9\u03AC\u03B6\u03B5\u03B9 \u03BD\u03B1 \u03B1\u03BD\u03AE\u03BA\u03B5\u03B9 \u03C3\u03B5 \u03AC\u03BB\u03BB\u03BF \u03AC\u03C4\u03BF\u03BC\u03BF.",alike:s=>`\u039C\u03BF\u03B9\u03AC\u03B6\u03B5\u03B9 \u03C0\u03BF\u03BB\u03CD \u03BC\u03B5 \u03AC\u03BB\u03BB\u03B7 \u03C6\u03C9\u03BD\u03AE (${s}), \u03BF\u03C0\u03CC\u03C4\u03B5 \u03AF\u03C3\u03C9\u03C2 \u03BC\u03C0\u03B5\u03C1\u03B4\u03B5\u03CD\u03BF\u03BD\u03C4\u03B1\u03B9.`},rooms:{title:"\u03A4\u03B1 \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03AC \u03BC\u03BF\u03C5",help:"\u039A\u03B1\u03BD\u03B5\u03AF\u03C2 \u03B4\u03B5\u03BD \u03B1\u03BD\u03B5\u03B2\u03AC\u03B6\u03B5\u03B9 \u03C4\u03B7 \u03BB\u03B5\u03B9\u03C4\u03BF\u03C5\u03C1\u03B3\u03AF\u03B1 \u03B5\u03BD\u03CC\u03C2 \u03B4\u03B9\u03BA\u03BF\u03CD \u03C3\u03B1\u03C2 \u03B4\u03C9\u03BC\u03B1\u03C4\u03AF\u03BF\u03C5 \u03B1\u03BD \u03B4\u03B5\u03BD \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03AE\u03C3\u03B5\u03C4\u03B5, \u03BA\u03B1\u03B9 \u03B7 \u03BC\u03AD\u03C1\u03B1 \u03C4\u03BF\u03C5 \u03B4\u03B5\u03BD \u03C6\u03B1\u03AF\u03BD\u03B5\u03C4\u03B1\u03B9 \u03C3\u03B5 \u03BA\u03B1\u03BD\u03AD\u03BD\u03B1\u03BD.",asked:(s,t)=>`${s}: \u03BA\u03AC\u03C0\u03BF\u03B9\u03BF\u03C2 \u03B6\u03B7\u03C4\u03AC \u03BD\u03B1 \u03B1\u03BD\u03AD\u03B2\u03B5\u03B9 \u03C3\u03B5 \xAB${t}\xBB.`,agree:"\u03A3\u03C5\u03BC\u03C6\u03C9\u03BD\u03CE",refuse:"\u0394\u03B5\u03BD \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03CE",agreed:"\u03A3\u03C5\u03BC\u03C6\u03C9\u03BD\u03AE\u03C3\u03B1\u03C4\u03B5. \u03A0\u03B5\u03C1\u03B9\u03BC\u03AD\u03BD\u03B5\u03B9 \u03BA\u03B1\u03B9 \u03C4\u03BF\u03C5\u03C2 \u03AC\u03BB\u03BB\u03BF\u03C5\u03C2 \u03C0\u03BF\u03C5 \u03AD\u03C7\u03BF\u03C5\u03BD \u03C4\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF."},moments:{title:"\u039F\u03B9 \u03C3\u03C4\u03B9\u03B3\u03BC\u03AD\u03C2 \u03BC\u03BF\u03C5",help:"\u0395\u03B9\u03BA\u03B1\u03C3\u03AF\u03B5\u03C2 \u03BC\u03B9\u03B1\u03C2 \u03BC\u03B7\u03C7\u03B1\u03BD\u03AE\u03C2 \u03B1\u03C0\u03CC \u03C4\u03B9\u03C2 \u03C4\u03B5\u03BB\u03B5\u03C5\u03C4\u03B1\u03AF\u03B5\u03C2 30 \u03B7\u03BC\u03AD\u03C1\u03B5\u03C2. \u039A\u03B1\u03B8\u03B5\u03BC\u03AF\u03B1 \u03BC\u03B5\u03C4\u03C1\u03AC \u03BC\u03CC\u03BD\u03BF \u03C9\u03C2 \u03B1\u03C5\u03C4\u03CC \u03C0\u03BF\u03C5 \u03BB\u03AD\u03C4\u03B5 \u03CC\u03C3\u03BF\u03B9 \u03AE\u03C3\u03B1\u03C3\u03C4\u03B1\u03BD \u03B5\u03BA\u03B5\u03AF.",none:"\u0394\u03B5\u03BD \u03BA\u03B1\u03C4\u03B1\u03B3\u03C1\u03AC\u03C6\u03B7\u03BA\u03B5 \u03BA\u03B1\u03BC\u03AF\u03B1 \u03C4\u03B9\u03C2 \u03C4\u03B5\u03BB\u03B5\u03C5\u03C4\u03B1\u03AF\u03B5\u03C2 30 \u03B7\u03BC\u03AD\u03C1\u03B5\u03C2.",kind:{quarrel:"\u039A\u03B1\u03B2\u03B3\u03AC\u03C2",complaint:"\u03A0\u03B1\u03C1\u03AC\u03C0\u03BF\u03BD\u03BF",worry:"\u0391\u03BD\u03B7\u03C3\u03C5\u03C7\u03AF\u03B1",warm_moment:"\u0396\u03B5\u03C3\u03C4\u03AE \u03C3\u03C4\u03B9\u03B3\u03BC\u03AE",rebuff:"\u0391\u03C0\u03CC\u03C1\u03C1\u03B9\u03C8\u03B7",reconciliation:"\u03A3\u03C5\u03BC\u03C6\u03B9\u03BB\u03AF\u03C9\u03C3\u03B7"},with:s=>`\u03BC\u03B5: ${s}`,confirm:"\u03A3\u03C9\u03C3\u03C4\u03AC",reject:"\u0394\u03B5\u03BD \u03AE\u03C4\u03B1\u03BD \u03C4\u03AF\u03C0\u03BF\u03C4\u03B1",relabel:"\u0389\u03C4\u03B1\u03BD \u03BA\u03AC\u03C4\u03B9 \u03AC\u03BB\u03BB\u03BF",other:"\u0386\u03BB\u03BB\u03BF\u2026",uncounted:"\u0394\u03B5\u03BD \u03BC\u03B5\u03C4\u03C1\u03AC \u03C0\u03BF\u03C5\u03B8\u03B5\u03BD\u03AC."},held:{title:"\u03A4\u03B9 \u03C6\u03C5\u03BB\u03AC\u03C3\u03C3\u03B5\u03C4\u03B1\u03B9 \u03B3\u03B9\u03B1 \u03BC\u03AD\u03BD\u03B1",conversations:"\u03A3\u03C5\u03B6\u03B7\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2",withWords:"\u0391\u03BA\u03CC\u03BC\u03B7 \u03BC\u03B5 \u03C4\u03B1 \u03BB\u03CC\u03B3\u03B9\u03B1 \u03C4\u03BF\u03C5\u03C2",read:"\u0391\u03BD\u03AC\u03B3\u03BD\u03C9\u03C3\u03B7 \u03C4\u03C9\u03BD \u03C3\u03C5\u03B6\u03B7\u03C4\u03AE\u03C3\u03B5\u03CE\u03BD \u03BC\u03BF\u03C5",unnamed:"\u039A\u03AC\u03C0\u03BF\u03B9\u03BF\u03C2",noWords:"\u03A4\u03B1 \u03BB\u03CC\u03B3\u03B9\u03B1 \u03B4\u03B5\u03BD \u03C6\u03C5\u03BB\u03AC\u03C3\u03C3\u03BF\u03BD\u03C4\u03B1\u03B9 \u03C0\u03B9\u03B1.",export:"\u0395\u03BE\u03B1\u03B3\u03C9\u03B3\u03AE \u03C4\u03C9\u03BD \u03B4\u03B5\u03B4\u03BF\u03BC\u03AD\u03BD\u03C9\u03BD \u03BC\u03BF\u03C5"},wards:{title:"\u039A\u03AC\u03C0\u03BF\u03B9\u03BF\u03C2 \u03C7\u03C9\u03C1\u03AF\u03C2 \u03BB\u03BF\u03B3\u03B1\u03C1\u03B9\u03B1\u03C3\u03BC\u03CC",help:"\u03A0\u03C1\u03BF\u03C3\u03B8\u03AD\u03C3\u03C4\u03B5 \u03AD\u03BD\u03B1 \u03C0\u03B1\u03B9\u03B4\u03AF \u03AE \u03CC\u03C0\u03BF\u03B9\u03BF\u03BD \u03AC\u03BB\u03BB\u03BF\u03BD \u03B4\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03BB\u03BF\u03B3\u03B1\u03C1\u03B9\u03B1\u03C3\u03BC\u03CC. \u0392\u03BB\u03AD\u03C0\u03B5\u03C4\u03B5 \u03C4\u03B9\u03C2 \u03B5\u03C0\u03B9\u03BB\u03BF\u03B3\u03AD\u03C2 \u03C4\u03BF\u03C5, \u03B1\u03BB\u03BB\u03AC \u03BA\u03B1\u03BC\u03AF\u03B1 \u03C3\u03C5\u03B6\u03AE\u03C4\u03B7\u03C3\u03AE \u03C4\u03BF\u03C5.",name:"\u03A4\u03BF \u03CC\u03BD\u03BF\u03BC\u03AC \u03C4\u03BF\u03C5",person:"\u0386\u03C4\u03BF\u03BC\u03BF \u03C3\u03C4\u03BF Home Assistant",nobody:"\u039A\u03B1\u03BD\u03AD\u03BD\u03B1",add:"\u03A0\u03C1\u03BF\u03C3\u03B8\u03AE\u03BA\u03B7"},ignored:{title:"\u03A6\u03C9\u03BD\u03AD\u03C2 \u03C0\u03BF\u03C5 \u03B1\u03B3\u03BD\u03BF\u03BF\u03CD\u03BD\u03C4\u03B1\u03B9",help:"\u0393\u03B9\u03B1 \u03B5\u03C0\u03B9\u03C3\u03BA\u03AD\u03C0\u03C4\u03B7 \u03AE \u03C0\u03B1\u03C1\u03BF\u03C5\u03C3\u03B9\u03B1\u03C3\u03C4\u03AE \u03C0\u03BF\u03C5 \u03C0\u03B5\u03C1\u03BD\u03B9\u03AD\u03C4\u03B1\u03B9 \u03B3\u03B9\u03B1 \u03BA\u03AC\u03C0\u03BF\u03B9\u03BF\u03BD \u03B1\u03C0\u03CC \u03B5\u03C3\u03AC\u03C2. \u039F\u03B9 \u03C6\u03C1\u03BF\u03C5\u03C1\u03BF\u03AF \u03B7\u03C7\u03BF\u03CD\u03BD \u03BA\u03B1\u03B9 \u03BC\u03B1\u03B8\u03B1\u03AF\u03BD\u03BF\u03C5\u03BD \u03C4\u03B7\u03BD \u03BA\u03CD\u03C1\u03B9\u03B1 \u03C6\u03C9\u03BD\u03AE \u03B5\u03BD\u03CC\u03C2 \u03B4\u03C9\u03BC\u03B1\u03C4\u03AF\u03BF\u03C5.",name:"\u03A0\u03BF\u03B9\u03BF\u03C5 \u03B7 \u03C6\u03C9\u03BD\u03AE",room:"\u0394\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF",learn:"\u0395\u03BA\u03BC\u03AC\u03B8\u03B7\u03C3\u03B7 \u03C6\u03C9\u03BD\u03AE\u03C2",remove:"\u0391\u03C6\u03B1\u03AF\u03C1\u03B5\u03C3\u03B7",state:{listening:s=>`${s}: \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03B3\u03B9\u03B1 \u03AD\u03C9\u03C2 \u03C0\u03AD\u03BD\u03C4\u03B5 \u03BB\u03B5\u03C0\u03C4\u03AC\u2026`,done:s=>`${s}: \u03B7 \u03C6\u03C9\u03BD\u03AE \u03B1\u03B3\u03BD\u03BF\u03B5\u03AF\u03C4\u03B1\u03B9 \u03C0\u03BB\u03AD\u03BF\u03BD.`,expired:s=>`${s}: \u03B4\u03B5\u03BD \u03B1\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B1\u03BD \u03B1\u03C1\u03BA\u03B5\u03C4\u03AC.`,refused:s=>`${s}: \u03B7 \u03C6\u03C9\u03BD\u03AE \u03B1\u03BD\u03AE\u03BA\u03B5 \u03C3\u03B5 \u03AD\u03BD\u03BF\u03B9\u03BA\u03BF, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03B4\u03B5\u03BD \u03C6\u03C5\u03BB\u03AC\u03C7\u03B8\u03B7\u03BA\u03B5.`}},forget:{me:"\u039E\u03AD\u03C7\u03B1\u03C3\u03AD \u03BC\u03B5",them:s=>`\u0394\u03B9\u03B1\u03B3\u03C1\u03B1\u03C6\u03AE: ${s}`,warning:s=>`\u03A3\u03B2\u03AE\u03BD\u03BF\u03BD\u03C4\u03B1\u03B9 \u03C4\u03BF \u03CC\u03BD\u03BF\u03BC\u03B1 \xAB${s}\xBB, \u03C4\u03BF \u03B1\u03C0\u03BF\u03C4\u03CD\u03C0\u03C9\u03BC\u03B1 \u03C4\u03B7\u03C2 \u03C6\u03C9\u03BD\u03AE\u03C2 \u03BA\u03B1\u03B9 \u03BA\u03AC\u03B8\u03B5 \u03C3\u03C5\u03B6\u03AE\u03C4\u03B7\u03C3\u03B7 \u03BC\u03B5 \u03B1\u03C5\u03C4\u03CC \u03C4\u03BF \u03AC\u03C4\u03BF\u03BC\u03BF, \u03BA\u03B1\u03B9 \u03B3\u03B9\u03B1 \u03C4\u03BF\u03C5\u03C2 \u03AC\u03BB\u03BB\u03BF\u03C5\u03C2. \u0394\u03B5\u03BD \u03B1\u03BD\u03B1\u03B9\u03C1\u03B5\u03AF\u03C4\u03B1\u03B9.`,confirm:"\u039F\u03C1\u03B9\u03C3\u03C4\u03B9\u03BA\u03AE \u03B4\u03B9\u03B1\u03B3\u03C1\u03B1\u03C6\u03AE"},cancel:"\u0386\u03BA\u03C5\u03C1\u03BF",more:"\u03A0\u03B5\u03C1\u03B9\u03C3\u03C3\u03CC\u03C4\u03B5\u03C1\u03B1"}});var Rn,Dn=p(()=>{"use strict";Rn={picker:{name:"HomeSense me",description:"Your consents, your voice, your moments, and all that is held about you."},title:"Me",onlyYou:"Only you see this",whom:"Whose choices",join:{intro:"HomeSense shows your home a weekly mirror of how it talks. It scores nobody.",promises:["Until you agree, none of your words are kept.","A conversation is shown only to those who were in it, and not to the administrator.","You can leave at any time, and take everything with you."],name:"Your name",join:"Join",tablet:"Join only on a login that is yours alone, never on a shared tablet.",known:"Has someone already set you up?",iAm:s=>`I am ${s}`,say:(s,t)=>`Say \u201C${s}, this is my login\u201D near a sentinel before ${t}.`},choices:{title:"What I agree to",titleFor:s=>`What ${s} agrees to`,consent:{reflection:{name:"Reflection",help:"My talk with others who agree is written down, and counts towards the lamps."},share_room:{name:"Sharing my room",help:"The others may ask which room I am in."},intercom:{name:"Intercom",help:"Calls and messages may find me in the house."},care:{name:"Care",help:"My carers get alerts, reminders and the outline of my day."},ambience:{name:"Ambience",help:"Light and sound may be adjusted for me."}},keep:"Keep my words for",keepHelp:"A conversation takes the shortest choice of those in it.",never:"No time at all",shorten:"Words older than that are erased at once, for everyone in those conversations.",erase:"Erase older words",guardian:"You can withdraw a consent at once. Giving one takes their own spoken word.",waiting:(s,t,e)=>`${s} needs to say \u201C${t}, I agree\u201D near a sentinel before ${e}, for:`,enrolFirst:"Their voice must be enrolled first.",ollama:"Language model",ollamaHelp:(s,t)=>`My words may be sent to ${s} at ${t}.`,name:"Name",rename:"Rename",changeName:"Change the name"},voice:{title:"My voice",titleFor:s=>`${s}\u2019s voice`,enrolled:"Enrolled. The voiceprint is numbers, and cannot be played.",not:"Not enrolled yet. It takes a minute of reading aloud.",start:"Enrol voice",again:"Enrol again",read:"Read these lines aloud near a sentinel, in your everyday voice. Moving between rooms helps.",passage:"Lines to read",heard:"Heard",progress:"Speech heard so far",paused:"Listening is paused, so nothing can be heard.",done:"Done. HomeSense knows this voice now.",expired:"Time ran out before enough was heard.",refused:"That voice was not accepted: it seems to be someone else\u2019s.",alike:s=>`It sounds much like ${s}, so the two may be confused.`},rooms:{title:"My rooms",help:"Nobody can raise the mode of a room of yours unless you agree, and its day is shown to no one.",asked:(s,t)=>`Someone asks to raise ${s} to \u201C${t}\u201D.`,agree:"Agree",refuse:"Turn down",agreed:"You agreed. It waits for the others whose room it is."},moments:{title:"My moments",help:"A machine\u2019s guesses from the last 30 days. One counts only as what you and the others in it say that it was.",none:"None was recorded in the last 30 days.",kind:{quarrel:"A quarrel",complaint:"A complaint",worry:"A worry",warm_moment:"A warm moment",rebuff:"A brush-off",reconciliation:"Making up"},with:s=>`with ${s}`,confirm:"That\u2019s right",reject:"It was nothing",relabel:"It was something else",other:"Other\u2026",uncounted:"It counts nowhere."},held:{title:"What is held about me",conversations:"Conversations",withWords:"Still with their words",read:"Read my conversations",unnamed:"Someone",noWords:"The words are no longer kept.",export:"Export my data"},wards:{title:"Someone with no login",help:"Set up a child, or anyone else who has no login. You see their choices, and none of their conversations.",name:"Their name",person:"Person in Home Assistant",nobody:"None",add:"Add"},ignored:{title:"Voices to ignore",help:"For a guest or presenter who is mistaken for one of you. The sentinels chime, and learn the main voice in a room.",name:"Whose voice",room:"Room",learn:"Learn this voice",remove:"Remove",state:{listening:s=>`Listening for ${s}, for up to five minutes\u2026`,done:s=>`${s} is ignored now.`,expired:s=>`Too little of ${s} was heard.`,refused:s=>`The voice for ${s} was a resident\u2019s, so it was not kept.`}},forget:{me:"Forget me",them:s=>`Forget ${s}`,warning:s=>`This erases the name ${s}, the voiceprint, and every conversation with ${s} in it, for the others too. It cannot be undone.`,confirm:"Erase for good"},cancel:"Cancel",more:"Show more"}});var ze,ts=p(()=>{"use strict";J();Cn();Dn();ze=M(Rn,{el:On})});var T,ce=p(()=>{"use strict";$();C();st();B();ts();T=class extends ie{constructor(){super(...arguments);this.changed=()=>{this.dispatchEvent(new Event("resident-changed",{bubbles:!0}))}}get words(){return ze(this.hass)}section(e,n,o){return d`<section class="stack ruled" aria-labelledby="title">
      <div>
        <h3 id="title">${e}</h3>
        ${n?d`<small>${n}</small>`:h}
      </div>
      ${o} ${this.trouble()}
    </section>`}focusOn(e){this.requestUpdate(),this.updateComplete.then(()=>this.renderRoot.querySelector(e)?.focus())}};T.styles=S,g([q({attribute:!1})],T.prototype,"resident",2)});var Bo,Pn,it,Nn=p(()=>{"use strict";$();C();Kt();W();L();rt();P();z();ce();Bo=[0,1,7,30,90,365,3650],Pn=365,it=class extends T{constructor(){super(...arguments);this.ollama=new v(this,()=>this.resident.has_login?{type:"homesense/ollama/get"}:void 0)}choose(e){let n=this.resident.awaiting_agreement;this.shorter=void 0,this.act({type:"homesense/residents/update",resident_id:this.resident.id,keep_words_days:n?.keep_words_days??void 0,...e,consents:{...Object.fromEntries(n?.consents.map(o=>[o,!0])??[]),...e.consents}},this.changed)}render(){let[e,{name:n,has_login:o,consents:r}]=[this.words.choices,this.resident],i=a=>ot(e.consent[a].name,e.consent[a].help,r[a],l=>{this.choose({consents:{[a]:l}})});return this.section(o?e.title:e.titleFor(n),o?"":e.guardian,[this.waiting(),cn.map(i),this.languageModel(),this.keeping(),d`<details>
        <summary>${e.changeName}</summary>
        <form
          class="wrap"
          @submit=${_e(a=>{this.choose({name:a("name")})})}
        >
          ${Se(e.name,n)}<button>${e.rename}</button>
        </form>
      </details>`])}waiting(){let[e,{name:n,enrolled:o,awaiting_agreement:r}]=[this.words.choices,this.resident];if(!r)return h;let i=r.consents.map(l=>e.consent[l].name);r.keep_words_days&&i.push(`${e.keep} ${this.time(r.keep_words_days)}`);let a=()=>{this.act({type:"homesense/residents/update",resident_id:this.resident.id},this.changed)};return d`<div class="notice warn" role="status">
      ${w("microphone")}
      <p class="grow">
        ${e.waiting(n,this.household?.settings.name??"",Z(r.until,this.hass))}
        <b>${i.join(", ")}</b>. ${o?h:e.enrolFirst}
      </p>
      <button @click=${a}>${this.words.cancel}</button>
    </div>`}languageModel(){let[e,n]=[this.words.choices,this.ollama.answer];if(!n?.url)return h;let{url:o,model:r,agreed:i}=n;return ot(e.ollama,e.ollamaHelp(r??"",o),i,a=>{this.act({type:"homesense/ollama/agree",agree:a,url:o},this.ollama.refresh)})}time(e){return e?e%Pn?ke(e,"day",this.hass):ke(e/Pn,"year",this.hass):this.words.choices.never}keeping(){let[e,{keep_words_days:n,held:o},{shorter:r}]=[this.words.choices,this.resident,this],i=l=>{let c=Number(l.target.value);c<n&&o?.with_words!==0?this.shorter=c:this.choose({keep_words_days:c})},a=l=>d`<option value=${l} .selected=${Et(l===(r??n))}>${this.time(l)}</option>`;return d`<div class="row">
        <span class="grow"><b id="keep">${e.keep}</b><small>${e.keepHelp}</small></span>
        <select aria-labelledby="keep" @change=${i}>
          ${[...new Set([...Bo,n])].sort((l,c)=>l-c).map(a)}
        </select>
      </div>
      ${r===void 0?h:d`<div class="panel warn stack" role="alert">
              ${e.shorten}
              <div class="wrap">
                <button
                  class="danger"
                  @click=${()=>{this.choose({keep_words_days:r})}}
                >
                  ${e.erase}
                </button>
                <button @click=${()=>this.shorter=void 0}>${this.words.cancel}</button>
              </div>
            </div>`}`}};g([y()],it.prototype,"shorter",2)});var at,Ln=p(()=>{"use strict";$();C();ce();at=class extends T{constructor(){super(...arguments);this.asking=!1}render(){let[e,{id:n,name:o,has_login:r}]=[this.words.forget,this.resident],i=m=>()=>{this.asking=m,this.focusOn("button")},a=()=>{this.act({type:"homesense/residents/forget",resident_id:n},this.changed)},l=d`<div class="panel warn stack" role="alertdialog" aria-labelledby="warning">
      <p id="warning">${e.warning(o)}</p>
      <div class="wrap">
        <button @click=${i(!1)}>${this.words.cancel}</button>
        <button class="danger" @click=${a}>${e.confirm}</button>
      </div>
    </div>`,c=d`<div>
      <button class="danger" @click=${i(!0)}>${r?e.me:e.them(o)}</button>
    </div>`;return d`<div class="stack ruled">${this.asking?l:c} ${this.trouble()}</div>`}};g([y()],at.prototype,"asking",2)});function Ct(s,t,e){let n=URL.createObjectURL(new Blob([e],{type:t})),o=Object.assign(document.createElement("a"),{href:n,download:s});document.body.append(o),o.click(),o.remove(),window.setTimeout(()=>{URL.revokeObjectURL(n)},6e4)}function jn(s,t){t.querySelector("iframe")?.remove();let e=document.createElement("iframe");e.setAttribute("sandbox","allow-modals allow-same-origin"),e.style.cssText="position: fixed; visibility: hidden; width: 0; height: 0; border: 0",e.addEventListener("load",()=>e.contentWindow?.print()),e.srcdoc=s,t.append(e)}var ss=p(()=>{"use strict"});var Un,Vo,Te,In=p(()=>{"use strict";$();C();L();ss();P();Ie();B();ce();Un=5,Vo=k`
  .count {
    flex: 1;
    align-self: stretch;
  }
  .count b {
    font-size: 1.6rem;
  }
  li.stack {
    gap: 2px;
  }
`,Te=class extends T{constructor(){super(...arguments);this.exchanges=[];this.more=!1}load(e){let n=e[e.length-1]?.start;this.act({type:"homesense/residents/exchanges",limit:Un,before:n},({exchanges:o})=>{this.exchanges=[...e,...o],this.more=o.length===Un})}render(){let[e,{held:n}]=[this.words.held,this.resident];if(!n)return h;let o=(l,c)=>d`<p class="count panel"><b>${F(l,this.hass)}</b><small>${c}</small></p>`,r=l=>{l.target.open?this.load([]):this.exchanges=[]},i=()=>{this.act({type:"homesense/residents/export"},l=>{let c=JSON.stringify(l,(m,u)=>m==="homesense_private"?void 0:u,1);Ct("homesense-export.json","application/json",c)})},a=d`<details @toggle=${r}>
      <summary>${e.read}</summary>
      <div class="stack">
        <ul class="stack" role="list">
          ${this.exchanges.map(l=>this.exchange(l))}
        </ul>
        ${this.more?d`<div>
                <button
                  @click=${()=>{this.load(this.exchanges)}}
                >
                  ${this.words.more}
                </button>
              </div>`:h}
      </div>
    </details>`;return this.section(e.title,"",[d`<div class="row">
        ${o(n.exchanges,e.conversations)} ${o(n.with_words,e.withWords)}
      </div>`,n.exchanges?a:h,d`<div><button @click=${i}>${w("save")}${e.export}</button></div>`])}exchange({start:e,participants:n,turns:o}){let[r,i]=[this.words.held,o.filter(a=>a.text)];return d`<li class="panel stack">
      <small>${Z(e,this.hass)} · ${n.join(", ")}</small>
      ${i.map(a=>d`<p><b>${a.speaker??r.unnamed}:</b> ${a.text}</p>`)}
      ${i.length?h:r.noWords}
    </li>`}};Te.styles=[S,Vo],g([y()],Te.prototype,"exchanges",2),g([y()],Te.prototype,"more",2)});var lt,Wn=p(()=>{"use strict";$();C();W();L();P();z();ce();lt=class extends T{constructor(){super(...arguments);this.everyone=new v(this,()=>({type:"homesense/residents/list"}))}render(){let e=this.words.join,n=this.everyone.answer?.residents.filter(a=>!a.has_login)??[],o=_e(a=>{this.act({type:"homesense/residents/join",name:a("name")},this.changed)}),r=a=>()=>{this.act({type:"homesense/residents/link_login",resident_id:a},({until:l})=>{this.until=l})},i=d`<div class="stack ruled">
      <h3>${e.known}</h3>
      <div class="wrap">
        ${n.map(a=>d`<button @click=${r(a.id)}>${e.iAm(a.name)}</button>`)}
      </div>
      ${this.until&&d`<p class="notice" role="status">
          ${w("microphone")}${e.say(this.household?.settings.name??"",Z(this.until,this.hass))}
        </p>`}
    </div>`;return d`<div class="stack">
      <h3>${e.intro}</h3>
      <ul class="stack panel" role="list">
        ${e.promises.map(a=>d`<li class="row">${w("tick")}${a}</li>`)}
      </ul>
      <form class="wrap" @submit=${o}>
        ${Se(e.name,this.hass.user?.name.split(" ")[0])}<button class="primary">${e.join}</button>
      </form>
      <small>${e.tablet}</small>
      ${n.length?i:h} ${this.trouble()}
    </div>`}};g([y()],lt.prototype,"until",2)});var Ko,zn,Yo,Go,Me,qn=p(()=>{"use strict";$();C();W();L();z();B();ce();Ko=["warm_moment","reconciliation","worry","complaint","rebuff","quarrel"],zn=4,Yo=60,Go=k`
  ul.stack,
  li.stack {
    gap: 8px;
  }
  .chip {
    padding: 2px 11px;
  }
  .wrap {
    gap: 6px;
  }
`,Me=class extends T{constructor(){super(...arguments);this.shown=zn;this.incidents=new v(this,()=>({type:"homesense/incidents/list"}),{fresh:()=>Yo})}render(){let[e,n]=[this.words.moments,this.incidents.answer?.incidents];if(!n)return this.section(e.title,"",this.failure?h:this.trouble(this.incidents.failure));if(!n.length)return this.section(e.title,e.none,h);let o=d`<div><button @click=${()=>this.shown+=2*zn}>${this.words.more}</button></div>`;return this.section(e.title,e.help,[d`<ul class="stack" role="list">
        ${n.slice(0,this.shown).map((r,i)=>this.moment(r,i))}
      </ul>`,n.length>this.shown?o:h])}moment({id:e,start:n,people:o,read_as:r,kind:i,verdict:a},l){let c=this.words.moments,m=o.filter(E=>E!==this.resident.name),u=(E,b)=>()=>{this.act({type:"homesense/incidents/answer",incident_id:e,verdict:E,kind:b},this.incidents.refresh)},f=this.relabelling===e,A=d`<div class="wrap" role="group" aria-label=${c.relabel}>
      ${Ko.filter(E=>E!==r).map(E=>R(c.kind[E],E===i,u("relabel",E)))}
    </div>`;return d`<li class="panel stack">
      <p id="moment-${l}">
        <b
          >${i&&i!==r?d`<s class="soft">${c.kind[r]}</s> ${c.kind[i]}`:c.kind[r]}</b
        >
        ${m.length?c.with(m.join(", ")):h}
        <small>${Z(n,this.hass)}${i?h:`. ${c.uncounted}`}</small>
      </p>
      <div class="wrap" role="group" aria-labelledby="moment-${l}">
        ${R(c.confirm,a==="confirm",u("confirm"))}
        ${R(c.reject,a==="reject",u("reject"))}
        <button
          class="chip ${a==="relabel"?"primary":""}"
          aria-expanded=${f}
          @click=${()=>this.relabelling=f?void 0:e}
        >
          ${c.other}
        </button>
      </div>
      ${f?A:h}
    </li>`}};Me.styles=[S,Go],g([y()],Me.prototype,"shown",2),g([y()],Me.prototype,"relabelling",2)});var Qo,Rt,Fn=p(()=>{"use strict";$();W();z();ce();Qo=3,Rt=class extends T{constructor(){super(...arguments);this.ignored=new v(this,()=>({type:"homesense/ignored/list"}),{fresh:e=>e?.learning?.state==="listening"?Qo:void 0})}render(){let e=({title:n,help:o},r)=>d`<details>
        <summary>${n}</summary>
        <div class="stack"><small>${o}</small>${r}</div>
      </details>`;return d`<div class="ruled">
      ${e(this.words.wards,this.ward())} ${e(this.words.ignored,this.voices())} ${this.trouble()}
    </div>`}ward(){let e=this.words.wards,n=Object.values(this.hass.states).filter(i=>i.entity_id.startsWith("person.")&&!i.attributes.user_id),o=_e((i,a)=>{let l={type:"homesense/residents/add_ward",name:i("name"),person:i("person")||void 0};this.act(l,({id:c})=>{a.reset(),this.dispatchEvent(new CustomEvent("ward-added",{detail:c,bubbles:!0}))})}),r=d`<label class="field">
      ${e.person}
      <select name="person">
        <option value="">${e.nobody}</option>
        ${n.map(i=>d`<option value=${i.entity_id}>${i.attributes.friendly_name}</option>`)}
      </select>
    </label>`;return d`<form class="wrap" @submit=${o}>
      ${Se(e.name)} ${n.length?r:h}<button>${e.add}</button>
    </form>`}voices(){let[e,n]=[this.words.ignored,this.ignored.answer],o=this.household?.rooms.filter(m=>m.mode==="full")??[],r=_e((m,u)=>{this.act({type:"homesense/ignored/learn",name:m("name"),room:m("room")},()=>{u.reset(),this.ignored.refresh()})}),i=({id:m,name:u})=>d`<div class="row">
        <b class="grow">${u}</b>
        <button
          aria-label="${e.remove}: ${u}"
          @click=${()=>{this.act({type:"homesense/ignored/remove",voice_id:m},this.ignored.refresh)}}
        >
          ${e.remove}
        </button>
      </div>`,{learning:a,voices:l=[]}=n??{},c=a?.state==="done"&&!l.some(m=>m.name===a.name);return d`${l.map(i)}
      ${a&&!c?d`<p class="notice" role="status">${e.state[a.state](a.name)}</p>`:h}
      <form class="wrap" @submit=${r}>
        ${Se(e.name)}
        <label class="field">
          ${e.room}
          <select name="room" required>
            ${o.map(m=>d`<option value=${m.id}>${m.name}</option>`)}
          </select>
        </label>
        <button>${e.learn}</button>
      </form>`}}});var Dt,Bn=p(()=>{"use strict";$();W();D();ce();Dt=class extends T{constructor(){super(...arguments);this.agreed=new Map}updated(){for(let e of this.household?.rooms??[])e.raise_to||this.agreed.delete(e.id)}render(){let[e,n]=[this.words.rooms,this.household?.rooms??[]];if(!n.length)return h;let o=i=>this.resident.rooms.includes(i.id),r=i=>R(i.name,o(i),()=>{this.act({type:"homesense/rooms/claim",room_id:i.id,mine:!o(i)},this.changed)});return this.section(e.title,e.help,[d`<div class="wrap">${n.map(r)}</div>`,n.filter(o).map(i=>this.request(i))])}request({id:e,name:n,raise_to:o}){if(!o)return h;let r=this.words.rooms,i=a=>()=>{this.act({type:"homesense/rooms/agree",room_id:e,agree:a},()=>a&&this.agreed.set(e,o))};return d`<div class="panel warn stack" role="status">
      <p><b>${r.asked(n,x(this.hass).mode[o])}</b></p>
      <div class="wrap">
        ${this.agreed.get(e)===o?r.agreed:d`<button @click=${i(!0)}>${r.agree}</button>`}
        <button @click=${i(!1)}>${r.refuse}</button>
      </div>
    </div>`}}});var Jo,Zo,dt,Vn=p(()=>{"use strict";$();P();z();B();ce();Jo=1.5,Zo=k`
  li {
    font-size: 1.15rem;
  }
  li > span:first-child {
    display: grid;
    flex: none;
    place-items: center;
    width: 26px;
    height: 26px;
    border: 2px solid var(--rule);
    border-radius: 50%;
  }
  .heard {
    color: var(--soft);
  }
  li.heard > span:first-child {
    border: 0;
    background: var(--accent);
    color: var(--on-accent);
  }
`,dt=class extends T{constructor(){super(...arguments);this.watched=!1;this.enrolment=new v(this,()=>this.message("get"),{fresh:e=>e?.state==="listening"?Jo:void 0})}message(e){return{type:`homesense/enrolment/${e}`,resident_id:this.resident.id}}updated(){let e=this.enrolment.answer?.state;e==="listening"&&(this.watched=!0),e==="done"&&this.last==="listening"&&this.changed(),this.last=e}render(){let[e,{name:n,has_login:o,enrolled:r},i]=[this.words.voice,this.resident,this.enrolment.answer],a=o?e.title:e.titleFor(n);if(i?.state==="listening")return this.section(a,e.read,this.reading(i));let l=()=>{this.act(this.message("start"),m=>{this.enrolment.take(m),this.focusOn("ol")})},c=i&&this.watched?d`<p class="notice ${i.state==="done"?"":"warn"}" role="alert">
            ${w(i.state==="done"?"tick":"warning")} ${e[i.state]}
            ${i.sounds_like&&e.alike(i.sounds_like)}
          </p>`:h;return this.section(a,r?e.enrolled:e.not,[c,d`<div>
        <button class=${r?"":"primary"} @click=${l}>
          ${w("microphone")}${r?e.again:e.start}
        </button>
      </div>`])}reading({passage:e,lines_heard:n,seconds:o,needed_seconds:r}){let i=this.words.voice,a=()=>{this.act(this.message("stop"),()=>{this.enrolment.take(void 0),this.focusOn("button")})},l=(c,m)=>n.includes(m)?d`<li class="row heard"><span role="img" aria-label=${i.heard}>${w("tick")}</span>${c}</li>`:d`<li class="row"><span></span>${c}</li>`;return d`${this.household?.pause.paused?d`<p class="notice warn">${w("muted")}${i.paused}</p>`:h}
      <ol class="stack panel" role="list" tabindex="-1" aria-label=${i.passage}>
        ${e.map(l)}
      </ol>
      <div class="row">
        <progress class="grow" aria-label=${i.progress} max=${r} value=${o}></progress>
        <button @click=${a}>${this.words.cancel}</button>
      </div>`}};dt.styles=[S,Zo]});var Xo,er,Kn,Yn,tr,he,ns=p(()=>{"use strict";$();C();Sn();Hn();ue();W();P();st();z();B();Nn();Ln();In();Wn();qn();Fn();Bn();Vn();ts();I("homesense-me-choices",it);I("homesense-me-forget",at);I("homesense-me-held",Te);I("homesense-me-join",lt);I("homesense-me-moments",Me);I("homesense-me-others",Rt);I("homesense-me-rooms",Dt);I("homesense-me-voice",dt);Xo=[[V`homesense-me-choices`,V`homesense-me-voice`,V`homesense-me-rooms`,V`homesense-me-others`],[V`homesense-me-moments`,V`homesense-me-held`,V`homesense-me-forget`]],er=[[V`homesense-me-choices`],[V`homesense-me-voice`,V`homesense-me-forget`]],Kn=3,Yn=60,tr=k`
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 340px), 1fr));
    gap: 20px 40px;
  }
  .columns > .stack {
    gap: 20px;
  }
  .private {
    gap: 6px;
  }
  homesense-me-join {
    width: 100%;
    max-width: 560px;
    margin: 0 auto 12px;
  }
`,he=class extends H{constructor(){super(...arguments);this.me=new v(this,()=>({type:"homesense/residents/get"}),{fresh:e=>e?Yn:Kn});this.everyone=new v(this,()=>({type:"homesense/residents/list"}),{after:()=>this.me.answer?.wards});this.ward=new v(this,()=>this.wardId?{type:"homesense/residents/get",resident_id:this.wardId}:void 0,{fresh:e=>e?.awaiting_agreement?Kn:Yn});this.refresh=()=>{for(let e of[this.me,this.everyone,this.ward])e.refresh()};this.added=e=>{this.chosen=e.detail,this.refresh()}}get wardId(){return this.me.answer?.wards.find(e=>e===this.chosen)}corner(){let e=this.me.answer;return e&&d`<small class="private row">${w("lock")}${e.name} · ${ze(this.hass).onlyYou}</small>`}body(){return d`<div class="stack" @resident-changed=${this.refresh} @ward-added=${this.added}>${this.content()}</div>`}content(){let{answer:e,failure:n}=this.me;if(!e)return n?.code==="not_found"?this.section(V`homesense-me-join`):this.trouble(n);let o=this.everyone.answer?.residents.filter(l=>e.wards.includes(l.id))??[],r=d`<div class="wrap" role="group" aria-label=${ze(this.hass).whom}>
      ${[e,...o].map(l=>R(l.name,l.id===(this.wardId??e.id),()=>this.chosen=l.id))}
    </div>`,i=[e,this.ward.answer].find(l=>l?.id===(this.wardId??e.id)),a=(i===e?Xo:er).map(l=>d`<div class="stack">${l.map(c=>this.section(c,i))}</div>`);return d`${o.length?r:h}
    ${i?kn(i.id,d`<div class="columns">${a}</div>`):this.trouble(this.ward.failure)}`}section(e,n){return Tn`<${e} .hass=${this.hass} .household=${this.household} .resident=${n}></${e}>`}};he.kind={tag:"homesense-me-card",words:ze,size:20,minColumns:12},he.styles=[S,j,tr],g([y()],he.prototype,"chosen",2)});var Gn,Qn=p(()=>{"use strict";$();Gn=k`
  .big {
    gap: 16px;
    min-height: 104px;
    padding: 12px 20px;
    border-radius: 24px;
    text-align: start;
  }
  .big .icon {
    width: 56px;
    height: 56px;
    padding: 8px;
    border: 3px solid;
    border-radius: 50%;
    stroke-width: 2.6;
  }
  .big b {
    display: block;
    font-size: 1.55rem;
    font-weight: 700;
    overflow-wrap: normal;
  }
  .big.paused {
    border: 0;
    background-color: var(--ink);
    color: var(--paper);
  }
  [role="timer"] {
    font-size: 3rem;
    font-weight: 300;
    font-variant-numeric: tabular-nums;
    line-height: 1;
    text-align: center;
  }
  .now {
    justify-content: center;
    gap: 8px;
    font-weight: 500;
  }
  .longer {
    justify-content: center;
    gap: 6px;
  }
  .longer .chip {
    padding: 2px 11px;
  }
  .centred {
    text-align: center;
  }
  .link {
    min-height: 24px;
    padding: 0 4px;
    border: 0;
    color: var(--accent);
    text-decoration: underline;
  }
  li.wrap {
    gap: 6px 10px;
  }
  li .grow {
    flex-basis: 140px;
  }
  @container (max-width: 420px) {
    li .segments {
      flex: 100%;
    }
    li .grow {
      display: flex;
      flex-wrap: wrap;
      align-items: baseline;
      justify-content: space-between;
      gap: 0 8px;
    }
  }
`});var qe,Jn=p(()=>{"use strict";J();qe=M({picker:{name:"HomeSense privacy",description:"One big pause button, the countdown, and each room's state."},title:"Privacy",pause:"Pause listening",resume:"Resume listening",lasting:s=>`for ${s}`,left:"Time until listening resumes",listening:s=>s===1?"Listening in 1 room":`Listening in ${s} rooms`,nowhere:"No room is listened to",pauseFor:"Pause for",say:s=>`Anyone may also say \u201C${s}, stop\u201D.`,trial:{start:"Try it",running:s=>`Say \u201C${s}, stop\u201D now. If it is heard, the house pauses.`,caught:"It was heard.",missed:"It was not heard. Try again nearer to a sentinel."},rooms:"Rooms",modeOf:s=>`${s} mode`,means:{full:"Talk and sounds count",safety_only:"Nothing is written down",off:"The microphone is off"},paused:"Paused",waiting:s=>`\u201C${s}\u201D waits for those whose room it is`},{el:{picker:{name:"\u0399\u03B4\u03B9\u03C9\u03C4\u03B9\u03BA\u03CC\u03C4\u03B7\u03C4\u03B1 HomeSense",description:"\u0388\u03BD\u03B1 \u03BC\u03B5\u03B3\u03AC\u03BB\u03BF \u03BA\u03BF\u03C5\u03BC\u03C0\u03AF \u03C0\u03B1\u03CD\u03C3\u03B7\u03C2, \u03B7 \u03B1\u03BD\u03C4\u03AF\u03C3\u03C4\u03C1\u03BF\u03C6\u03B7 \u03BC\u03AD\u03C4\u03C1\u03B7\u03C3\u03B7 \u03BA\u03B1\u03B9 \u03B7 \u03BA\u03B1\u03C4\u03AC\u03C3\u03C4\u03B1\u03C3\u03B7 \u03BA\u03AC\u03B8\u03B5 \u03B4\u03C9\u03BC\u03B1\u03C4\u03AF\u03BF\u03C5."},title:"\u0399\u03B4\u03B9\u03C9\u03C4\u03B9\u03BA\u03CC\u03C4\u03B7\u03C4\u03B1",pause:"\u03A0\u03B1\u03CD\u03C3\u03B7 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7\u03C2",resume:"\u03A3\u03C5\u03BD\u03AD\u03C7\u03B9\u03C3\u03B7 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7\u03C2",lasting:s=>`\u03B3\u03B9\u03B1 ${s}`,left:"\u03A7\u03C1\u03CC\u03BD\u03BF\u03C2 \u03BC\u03AD\u03C7\u03C1\u03B9 \u03BD\u03B1 \u03C3\u03C5\u03BD\u03B5\u03C7\u03B9\u03C3\u03C4\u03B5\u03AF \u03B7 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7",listening:s=>s===1?"\u0391\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03C3\u03B5 1 \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF":`\u0391\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03C3\u03B5 ${s} \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03B1`,nowhere:"\u0394\u03B5\u03BD \u03B3\u03AF\u03BD\u03B5\u03C4\u03B1\u03B9 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03C3\u03B5 \u03BA\u03B1\u03BD\u03AD\u03BD\u03B1 \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF",pauseFor:"\u03A0\u03B1\u03CD\u03C3\u03B7 \u03B3\u03B9\u03B1",say:s=>`\u039C\u03C0\u03BF\u03C1\u03B5\u03AF \u03B5\u03C0\u03AF\u03C3\u03B7\u03C2 \u03BF \u03BA\u03B1\u03B8\u03AD\u03BD\u03B1\u03C2 \u03BD\u03B1 \u03C0\u03B5\u03B9 \xAB${s}, \u03C3\u03C4\u03B1\u03BC\u03AC\u03C4\u03B1\xBB.`,trial:{start:"\u0394\u03BF\u03BA\u03B9\u03BC\u03AE",running:s=>`\u03A0\u03B5\u03AF\u03C4\u03B5 \u03C4\u03CE\u03C1\u03B1 \xAB${s}, \u03C3\u03C4\u03B1\u03BC\u03AC\u03C4\u03B1\xBB. \u0391\u03BD \u03B1\u03BA\u03BF\u03C5\u03C3\u03C4\u03B5\u03AF, \u03C4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9 \u03BC\u03C0\u03B1\u03AF\u03BD\u03B5\u03B9 \u03C3\u03B5 \u03C0\u03B1\u03CD\u03C3\u03B7.`,caught:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5.",missed:"\u0394\u03B5\u03BD \u03B1\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5. \u0394\u03BF\u03BA\u03B9\u03BC\u03AC\u03C3\u03C4\u03B5 \u03C0\u03B9\u03BF \u03BA\u03BF\u03BD\u03C4\u03AC \u03C3\u03B5 \u03AD\u03BD\u03B1\u03BD \u03C6\u03C1\u03BF\u03C5\u03C1\u03CC."},rooms:"\u0394\u03C9\u03BC\u03AC\u03C4\u03B9\u03B1",modeOf:s=>`\u039B\u03B5\u03B9\u03C4\u03BF\u03C5\u03C1\u03B3\u03AF\u03B1: ${s}`,means:{full:"\u039C\u03B5\u03C4\u03C1\u03BF\u03CD\u03BD \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B5\u03C2 \u03BA\u03B1\u03B9 \u03AE\u03C7\u03BF\u03B9",safety_only:"\u0394\u03B5\u03BD \u03BA\u03B1\u03C4\u03B1\u03B3\u03C1\u03AC\u03C6\u03B5\u03C4\u03B1\u03B9 \u03C4\u03AF\u03C0\u03BF\u03C4\u03B1",off:"\u03A4\u03BF \u03BC\u03B9\u03BA\u03C1\u03CC\u03C6\u03C9\u03BD\u03BF \u03B5\u03AF\u03BD\u03B1\u03B9 \u03BA\u03BB\u03B5\u03B9\u03C3\u03C4\u03CC"},paused:"\u03A3\u03B5 \u03C0\u03B1\u03CD\u03C3\u03B7",waiting:s=>`\u03A4\u03BF \xAB${s}\xBB \u03C0\u03B5\u03C1\u03B9\u03BC\u03AD\u03BD\u03B5\u03B9 \u03CC\u03C3\u03BF\u03C5\u03C2 \u03AD\u03C7\u03BF\u03C5\u03BD \u03C4\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF`}})});function or(s){let t=Math.max(0,Math.ceil((Date.parse(s)-Date.now())/1e3)),e=n=>String(Math.floor(n)%60).padStart(2,"0");return`${t>=3600?`${Math.floor(t/3600)}:`:""}${e(t/60)}:${e(t)}`}var sr,nr,ge,os=p(()=>{"use strict";$();ue();W();L();rt();P();z();St();B();D();Qn();Jn();sr=[15,180,1440],nr=2;ge=class extends H{constructor(){super(...arguments);this.tried=!1;this.trial=new v(this,()=>this.tried?{type:"homesense/name_trial/get"}:void 0,{fresh:e=>e?.running&&!e.caught?nr:void 0});this.selects=new v(this,()=>({type:"config/entity_registry/get_entries",entity_ids:Object.values(this.hass.entities).filter(e=>e.platform==="homesense"&&e.translation_key==="room_mode").map(e=>e.entity_id)}))}updated(){window.clearTimeout(this.tick),!(!this.household?.pause.until||!this.isConnected)&&(this.tick=window.setTimeout(()=>{this.requestUpdate()},1e3-Date.now()%1e3))}call(e,n,o={}){this.act({type:"call_service",domain:e,service:n,service_data:o})}body(e){let{pause:n,settings:o,rooms:r}=e,i=qe(this.hass),a=r.filter(c=>c.mode!=="off").length,l=Ne(e,this.hass)??{icon:a?"microphone":"muted",text:a?i.listening(a):i.nowhere};return d`<button
        class="big ${n.paused?"paused":"primary"}"
        @click=${()=>{this.call("homesense",n.paused?"resume":"pause")}}
      >
        ${w(n.paused?"play":"pause")}
        <span>
          <b>${n.paused?i.resume:i.pause}</b>
          ${n.paused?h:i.lasting(_t(o.pause_minutes,this.hass))}
        </span>
      </button>
      ${this.trouble()} ${n.until&&d`<p role="timer" aria-label=${i.left}>${or(n.until)}</p>`}
      <p class="now row" role="status">${w(l.icon)}${l.text}</p>
      ${this.longer(e)} ${this.byVoice(e)}
      <ul class="stack ruled" role="list" aria-label=${i.rooms}>
        ${r.map(c=>this.room(c,n.paused))}
        ${r.length?h:d`<li class="soft">${x(this.hass).noSentinel} ${je(this.hass)}</li>`}
      </ul>`}longer({pause:e,settings:n}){let o=e.paused?e.until?(Date.parse(e.until)-Date.now())/6e4:1/0:0,r=sr.filter(l=>l>o+1&&(e.paused||l!==n.pause_minutes)),{pauseFor:i}=qe(this.hass),a=l=>d`<button
        class="chip"
        aria-label="${i} ${_t(l,this.hass)}"
        @click=${()=>{this.call("homesense","pause",{duration:{minutes:l}})}}
      >
        ${_t(l,this.hass)}
      </button>`;return r.length?d`<div class="longer wrap"><small aria-hidden="true">${i}</small>${r.map(a)}</div>`:h}byVoice({pause:e,settings:{name:n},rooms:o}){let[r,i]=[qe(this.hass),this.trial.answer],a=()=>{this.act({type:"homesense/name_trial/start"},()=>{this.tried=!0,this.trial.refresh()})},l=i?.caught?r.trial.caught:i?.running?r.trial.running(n):r.trial.missed;return d`<small class="centred" aria-live="polite">
      ${i?l:r.say(n)}
      ${e.paused||!o.length?h:d`<button class="link" @click=${a}>${r.trial.start}</button>`}
    </small>`}room(e,n){let[o,r]=[qe(this.hass),x(this.hass).mode],i=Object.entries(this.selects.answer??{}).find(([,c])=>c?.unique_id.replace(/^.*?_room_/,"")===e.id)?.[0],a=c=>{this.call("select","select_option",{entity_id:i,option:c})},l=n&&e.mode!=="off"?o.paused:o.means[e.mode];return d`<li class="wrap">
      <span class="grow"
        ><b>${e.name}</b><small>${e.raise_to?o.waiting(r[e.raise_to]):l}</small></span
      >
      ${i?Tt(o.modeOf(e.name),dn.map(c=>[c,r[c]]),e.mode,a):r[e.mode]}
    </li>`}};ge.kind={tag:"homesense-privacy-card",words:qe,size:10,minColumns:9},ge.styles=[S,j,Gn]});function Zn(s,t,e){let n=l=>100*(l+.5)/s.length,o=l=>94-88*l/t,r=l=>Ae(s,c=>typeof c[l]=="number").map(([c,m])=>({through:s.slice(c,m+1).map((u,f)=>`${n(c+f)} ${o(u[l]??0)}`),floor:`V100H${n(c)}z`})),i=([l,c])=>d`<i class="gap" style=${U({left:`${n(l-.5)}%`,right:`${100-n(c+.5)}%`})}></i>`,a=({value:l,state:c},m)=>{let u=[s[m-1],s[m+1]].every(A=>typeof A?.value!="number");if(l===null||s.length>rr&&m!==e&&!u&&c!=="amber")return h;let f=m===e?"chosen":s.length>ir?"small":"";return d`<i class="dot ${c} ${f}" style=${U({left:`${n(m)}%`,top:`${o(l)}%`})}></i>`};return d`${Ae(s,l=>l.value===null).map(i)}
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      <path class="cursor" d="M${n(e)} 0V100" />
      ${r("value").map(({through:l,floor:c})=>O`<path class="area" d="M${l.join("L")}${c}"/><path class="line" d="M${l.join("L")}"/>`)}
      ${r("baseline").map(({through:l})=>O`<path class="usual" d="M${l.join("L")}"/>`)}
    </svg>
    ${s.map(a)}`}var rr,ir,Xn=p(()=>{"use strict";$();De();Gt();rr=60,ir=20});var ee,rs=p(()=>{"use strict";J();ee=M({picker:{name:"HomeSense trends",description:"Weeks to years against your usual, when the house is heard, and your own pairs."},title:"Trends",range:"Period",badWeeks:s=>`weeks must be a whole number from 1 to ${s}.`,weeksField:"Weeks shown at first",whose:"Whose talk",everyone:"Everyone",pair:s=>`Me and ${s}`,pairNote:s=>`Talk between just the two of you. Only you and ${s} can see it.`,week:"Week",chart:(s,t,e)=>`${s}: known for ${t} of ${e} weeks`,trend:{higher:"more than usual",usual:"as usual",lower:"less than usual"},unknown:"Not known",key:{green:"Green",amber:"Worth noticing",usual:"Our usual",gap:"Too little heard to say"},empty:"Trends begin with your first finished week.",emptyHelp:"Each Monday adds a week. After three lit weeks, you also see what is usual for your home.",rhythm:"When the house is heard",rhythmHelp:"Sound of any kind, in the last four finished weeks. It says nothing of who, or of how it went.",levels:["Little or none","A little","Some","Much","Nearly all the time"],quiet:"Quiet",busy:"Busy"},{el:{picker:{name:"\u03A4\u03AC\u03C3\u03B5\u03B9\u03C2 HomeSense",description:"\u0395\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B5\u03C2 \u03C9\u03C2 \u03C7\u03C1\u03CC\u03BD\u03B9\u03B1 \u03B4\u03AF\u03C0\u03BB\u03B1 \u03C3\u03C4\u03BF \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03BF \u03C3\u03B1\u03C2, \u03C0\u03CC\u03C4\u03B5 \u03B1\u03BA\u03BF\u03CD\u03B3\u03B5\u03C4\u03B1\u03B9 \u03C4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9, \u03BA\u03B1\u03B9 \u03C4\u03B1 \u03B4\u03B9\u03BA\u03AC \u03C3\u03B1\u03C2 \u03B6\u03B5\u03CD\u03B3\u03B7."},title:"\u03A4\u03AC\u03C3\u03B5\u03B9\u03C2",range:"\u03A0\u03B5\u03C1\u03AF\u03BF\u03B4\u03BF\u03C2",badWeeks:s=>`\u03A4\u03BF weeks \u03C0\u03C1\u03AD\u03C0\u03B5\u03B9 \u03BD\u03B1 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03B1\u03BA\u03AD\u03C1\u03B1\u03B9\u03BF\u03C2 \u03B1\u03C0\u03CC 1 \u03AD\u03C9\u03C2 ${s}.`,weeksField:"\u0395\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B5\u03C2 \u03C0\u03BF\u03C5 \u03C6\u03B1\u03AF\u03BD\u03BF\u03BD\u03C4\u03B1\u03B9 \u03B1\u03C1\u03C7\u03B9\u03BA\u03AC",whose:"\u03A0\u03BF\u03B9\u03C9\u03BD \u03BF\u03B9 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B5\u03C2",everyone:"\u038C\u03BB\u03BF\u03B9",pair:s=>`\u0395\u03B3\u03CE \u03BA\u03B1\u03B9 ${s}`,pairNote:s=>`\u039A\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B5\u03C2 \u03BC\u03CC\u03BD\u03BF \u03B1\u03BD\u03AC\u03BC\u03B5\u03C3\u03AC \u03C3\u03B1\u03C2. \u03A4\u03B9\u03C2 \u03B2\u03BB\u03AD\u03C0\u03B5\u03C4\u03B5 \u03BC\u03CC\u03BD\u03BF \u03BF\u03B9 \u03B4\u03C5\u03BF \u03C3\u03B1\u03C2: \u03B5\u03C3\u03B5\u03AF\u03C2 \u03BA\u03B1\u03B9 ${s}.`,week:"\u0395\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1",chart:(s,t,e)=>`${s}: \u03C5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9 \u03C4\u03B9\u03BC\u03AE \u03B3\u03B9\u03B1 ${t} \u03B1\u03C0\u03CC ${e} \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B5\u03C2`,trend:{higher:"\u03C0\u03AC\u03BD\u03C9 \u03B1\u03C0\u03CC \u03C4\u03BF \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03BF",usual:"\u03CC\u03C0\u03C9\u03C2 \u03C3\u03C5\u03BD\u03AE\u03B8\u03C9\u03C2",lower:"\u03BA\u03AC\u03C4\u03C9 \u03B1\u03C0\u03CC \u03C4\u03BF \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03BF"},unknown:"\u0386\u03B3\u03BD\u03C9\u03C3\u03C4\u03BF",key:{green:"\u03A0\u03C1\u03AC\u03C3\u03B9\u03BD\u03BF",amber:"\u0391\u03BE\u03AF\u03B6\u03B5\u03B9 \u03C0\u03C1\u03BF\u03C3\u03BF\u03C7\u03AE",usual:"\u03A4\u03BF \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03BF \u03BC\u03B1\u03C2",gap:"\u0394\u03B5\u03BD \u03B1\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B1\u03BD \u03B1\u03C1\u03BA\u03B5\u03C4\u03AC"},empty:"\u039F\u03B9 \u03C4\u03AC\u03C3\u03B5\u03B9\u03C2 \u03B1\u03C1\u03C7\u03AF\u03B6\u03BF\u03C5\u03BD \u03BC\u03B5 \u03C4\u03B7\u03BD \u03C0\u03C1\u03CE\u03C4\u03B7 \u03BF\u03BB\u03BF\u03BA\u03BB\u03B7\u03C1\u03C9\u03BC\u03AD\u03BD\u03B7 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1.",emptyHelp:"\u039A\u03AC\u03B8\u03B5 \u0394\u03B5\u03C5\u03C4\u03AD\u03C1\u03B1 \u03C0\u03C1\u03BF\u03C3\u03C4\u03AF\u03B8\u03B5\u03C4\u03B1\u03B9 \u03BC\u03AF\u03B1 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1. \u039C\u03B5\u03C4\u03AC \u03B1\u03C0\u03CC \u03C4\u03C1\u03B5\u03B9\u03C2 \u03B1\u03BD\u03B1\u03BC\u03BC\u03AD\u03BD\u03B5\u03C2, \u03B2\u03BB\u03AD\u03C0\u03B5\u03C4\u03B5 \u03BA\u03B1\u03B9 \u03C4\u03B9 \u03C3\u03C5\u03BD\u03B7\u03B8\u03AF\u03B6\u03B5\u03B9 \u03C4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9 \u03C3\u03B1\u03C2.",rhythm:"\u03A0\u03CC\u03C4\u03B5 \u03B1\u03BA\u03BF\u03CD\u03B3\u03B5\u03C4\u03B1\u03B9 \u03C4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9",rhythmHelp:"\u039A\u03AC\u03B8\u03B5 \u03B5\u03AF\u03B4\u03BF\u03C5\u03C2 \u03AE\u03C7\u03BF\u03C2, \u03C4\u03B9\u03C2 \u03C4\u03AD\u03C3\u03C3\u03B5\u03C1\u03B9\u03C2 \u03C4\u03B5\u03BB\u03B5\u03C5\u03C4\u03B1\u03AF\u03B5\u03C2 \u03BF\u03BB\u03BF\u03BA\u03BB\u03B7\u03C1\u03C9\u03BC\u03AD\u03BD\u03B5\u03C2 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B5\u03C2. \u0394\u03B5\u03BD \u03BB\u03AD\u03B5\u03B9 \u03C0\u03BF\u03B9\u03BF\u03C2, \u03BF\u03CD\u03C4\u03B5 \u03C0\u03CE\u03C2 \u03C0\u03AE\u03B3\u03B5.",levels:["\u0395\u03BB\u03AC\u03C7\u03B9\u03C3\u03C4\u03B1 \u03AE \u03BA\u03B1\u03B8\u03CC\u03BB\u03BF\u03C5","\u039B\u03AF\u03B3\u03BF","\u0391\u03C1\u03BA\u03B5\u03C4\u03AC","\u03A0\u03BF\u03BB\u03CD","\u03A3\u03C7\u03B5\u03B4\u03CC\u03BD \u03C3\u03C5\u03BD\u03AD\u03C7\u03B5\u03B9\u03B1"],quiet:"\u0397\u03C3\u03C5\u03C7\u03AF\u03B1",busy:"\u039A\u03AF\u03BD\u03B7\u03C3\u03B7"}})});function to(s,t){let[e,{unheard:n}]=[ee(t),x(t)],o=a=>U({"--level":String(a)}),r=a=>a===null?d`<td class="gap"><span class="unseen">${n}</span></td>`:d`<td class="level" style=${o(a)}><span class="unseen">${e.levels[a*4]}</span></td>`,i=(a,l)=>d`<th scope="col"><span class=${l%lr?"unseen":""}>${nt(l,t)}</span></th>`;return d`<section class="stack ruled">
    <div>
      <h3 id="rhythm">${e.rhythm}</h3>
      <small>${e.rhythmHelp}</small>
    </div>
    <table aria-labelledby="rhythm">
      <thead>
        <tr>
          <td></td>
          ${s[0]?.map(i)}
        </tr>
      </thead>
      <tbody>
        ${s.map((a,l)=>d`<tr>
              <th scope="row">${K(ae(ar,l),t,{weekday:"short"})}</th>
              ${a.map(r)}
            </tr>`)}
      </tbody>
    </table>
    <div class="key" aria-hidden="true">
      <span class="ramp">
        ${e.quiet} ${e.levels.map((a,l)=>d`<i class="level" style=${o(l/4)}></i>`)}
        ${e.busy}
      </span>
      <span><i class="gap"></i>${n}</span>
    </div>
  </section>`}var ar,lr,eo,so=p(()=>{"use strict";$();De();L();D();rs();ar="2001-01-01",lr=6,eo=k`
  table {
    width: 100%;
    table-layout: fixed;
    border-spacing: 2px;
  }
  th {
    padding: 0;
    color: var(--soft);
    font-size: 0.86rem;
    font-weight: 400;
    text-align: start;
    white-space: nowrap;
  }
  thead td {
    width: 2.4em;
  }
  td {
    position: relative;
    height: 20px;
    padding: 0;
    border-radius: 3px;
  }
  .level {
    background: linear-gradient(var(--wash), var(--wash));
  }
  .level::after {
    display: block;
    height: 100%;
    min-height: 14px;
    border-radius: inherit;
    background: var(--accent);
    opacity: var(--level);
    content: "";
  }
  .key .ramp {
    gap: 3px;
  }
`});var no,oo=p(()=>{"use strict";$();no=k`
  .charts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(280px, 40%)), 1fr));
    gap: 18px 32px;
  }
  .wide {
    grid-column: 1 / -1;
  }
  figcaption,
  .ends {
    display: flex;
    justify-content: space-between;
    gap: 8px;
  }
  figcaption {
    margin-bottom: 4px;
  }
  figcaption span {
    text-align: end;
  }
  .ends {
    color: var(--soft);
    font-size: 0.86rem;
  }
  .plot {
    position: relative;
    height: 76px;
    border-bottom: 1px solid var(--rule);
    cursor: crosshair;
    touch-action: pan-y pinch-zoom;
  }
  .wide .plot {
    height: 120px;
  }
  .plot > * {
    position: absolute;
    pointer-events: none;
  }
  .plot svg {
    width: 100%;
    height: 100%;
    fill: none;
  }
  .plot .gap {
    top: 0;
    bottom: 0;
  }
  .plot path {
    vector-effect: non-scaling-stroke;
  }
  .area {
    fill: var(--wash);
  }
  .line {
    stroke: var(--soft);
    stroke-width: 1.5;
  }
  .wide .area {
    fill: var(--tint);
  }
  .wide .line {
    stroke: var(--accent);
    stroke-width: 2.5;
  }
  .cursor {
    stroke: var(--rule);
    stroke-width: 2;
  }
  path.usual {
    stroke: var(--accent);
    stroke-width: 1.5;
    stroke-dasharray: 3 5;
  }
  i.dot {
    width: var(--size, 9px);
    height: var(--size, 9px);
    border-radius: 50%;
    background: var(--accent);
  }
  .plot .dot {
    margin: calc(var(--size, 9px) / -2);
  }
  .small {
    --size: 5px;
  }
  .chosen {
    --size: 13px;
    box-shadow: 0 0 0 2px var(--paper);
  }
  i.dot.green {
    background: var(--green);
  }
  i.dot.amber {
    border: 1px solid var(--amber-edge);
    border-radius: 1px;
    background: var(--amber);
    transform: rotate(45deg);
  }
  .key .usual {
    width: 18px;
    height: 0;
    border-top: 2px dashed var(--accent);
    border-radius: 0;
  }
  [type="range"] {
    width: 100%;
    height: 28px;
    accent-color: var(--accent);
  }
  .chooser p {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 12px;
  }
`});var is,as,dr,G,ls=p(()=>{"use strict";$();C();ue();W();L();rt();P();Ie();z();B();D();Xn();so();oo();rs();is=520,as=[[13,3,"month"],[52,1,"year"],[260,5,"year"]],dr=.4,G=class extends H{constructor(){super(...arguments);this.count=as[0][0];this.ask=e=>()=>({type:`homesense/trends/${e}`,weeks:this.count});this.published={after:()=>this.household?.week};this.trends=new v(this,this.ask("household"),this.published);this.own=new v(this,this.ask("own"),this.published)}setConfig(e){let{weeks:n=as[0][0]}=e;if(!Number.isInteger(n)||n<1||n>is)throw new Error(ee(this.hass).badWeeks(is));super.setConfig(e),this.count=n}corner(){if(!this.trends.answer?.weeks.length)return h;let e=as.map(([n,o,r])=>[n,ke(o,r,this.hass)]);return Tt(ee(this.hass).range,e,this.count,n=>this.count=n)}body(){let[e,n,o]=[this.trends.answer,this.own.answer?.pairs??[],ee(this.hass)];if(!e)return this.trouble(this.trends.failure);if(!e.weeks.length)return d`<p class="notice">
        ${w("clock")}<span><b>${o.empty}</b><small>${o.emptyHelp}</small></span>
      </p>`;let r=n.find(a=>a.with===this.other),i=d`<div class="wrap" role="group" aria-label=${o.whose}>
      ${R(o.everyone,!r,()=>this.other=void 0)}
      ${n.map(a=>R(o.pair(a.with),a===r,()=>this.other=a.with))}
    </div>`;return d`${n.length?i:h}
      ${r&&d`<p class="notice">${w("lock")}${o.pairNote(r.with)}</p>`}
      ${this.charts((r??e).weeks)}
      <div class="key" aria-hidden="true">
        <span><i class="dot green"></i>${o.key.green}</span>
        <span><i class="dot amber"></i>${o.key.amber}</span>
        <span><i class="usual"></i>${o.key.usual}</span>
        <span><i class="gap"></i>${o.key.gap}</span>
      </div>
      ${e.rhythm&&!r?to(e.rhythm,this.hass):h}`}charts(e){let[n,o]=[x(this.hass),ee(this.hass)],r=e.findIndex(_=>_.last_day===this.chosen),i=r<0?e.length-1:r,a=e[i];if(!a)return h;let l=_=>this.chosen=e[_]?.last_day??this.chosen,c=_=>l(Math.floor(e.length*_.offsetX/_.currentTarget.clientWidth)),m=_=>K(e[_]?.last_day??"",this.hass,{month:"short",year:"numeric"}),u=(_,Be,Pt,co,ps=!1)=>d`<figure class=${ps?"wide":""}>
        <figcaption><b>${_}</b><span class="soft">${Be}</span></figcaption>
        <div
          class="plot"
          role="img"
          aria-label=${o.chart(_,Pt.filter(ho=>ho.value!==null).length,Pt.length)}
          @pointerdown=${c}
          @pointermove=${c}
        >
          ${Zn(Pt,co,i)}
        </div>
        ${ps?d`<div class="ends"><span>${m(0)}</span><span>${m(e.length-1)}</span></div>`:h}
      </figure>`,f=Math.max(dr,...e.flatMap(_=>We.map(Be=>_.lamps[Be].value??0))),A=a.connection===null?o.unknown:n.outOfTen(F(a.connection,this.hass)),E=Pe(a,this.hass,"numeric"),b=We.map(_=>`${n.dimension[_]}: ${this.reading(a,_)}, ${n.colour[a.lamps[_].state]}`),fe=a.coverage?n.listened(Ue(a.coverage,this.hass)):n.hardlyListened;return d`<div class="chooser">
        <p><b>${E}</b><small>${a.coverage===null?h:fe}</small></p>
        <input
          type="range"
          min="0"
          max=${e.length-1}
          .value=${String(i)}
          aria-label=${o.week}
          aria-valuetext=${[E,`${n.connection}: ${A}`,...b].join(". ")}
          @input=${_=>l(_.target.valueAsNumber)}
        />
      </div>
      <div class="charts">
        ${u(n.connection,A,e.map(_=>({value:_.connection})),10,!0)}
        ${We.map(_=>u(n.dimension[_],this.reading(a,_),e.map(Be=>Be.lamps[_]),f))}
      </div>`}reading(e,n){let[{value:o,trend:r},i]=[e.lamps[n],ee(this.hass)];return o===null?i.unknown:r?`${F(o,this.hass,2)}, ${i.trend[r]}`:F(o,this.hass,2)}};G.kind={tag:"homesense-trends-card",words:ee,size:16,minColumns:9,fields:e=>[{name:"weeks",label:ee(e).weeksField,selector:{number:{min:1,max:is,mode:"box"}}}]},G.styles=[S,j,no,eo],g([y()],G.prototype,"count",2),g([y()],G.prototype,"other",2),g([y()],G.prototype,"chosen",2)});var ct,ro=p(()=>{"use strict";J();ct=M({picker:{name:"HomeSense week",description:"Three questions for the kitchen table, and the week's report."},title:"To talk about",questions:"Three questions for the kitchen table",whole:"Read the whole report",mayMean:"It may mean",orElse:"Bear in mind",sure:{low:"Not very sure: only part of a week is ever heard.",fair:"Fairly sure: it rests on many conversations."},reworded:s=>`The opening was reworded by ${s}. The lamps and figures were not.`,own:"Include my own part",ownHelp:"Only you see it here, but it is printed and saved too.",pair:s=>`You and ${s}`,noPairs:"No talk between just you and one other person was heard that week.",print:"Print",save:"Save",first:s=>`The first report comes on ${s}.`,later:"The first report comes on the Monday after listening begins.",promise:"It brings three questions to talk over together, and it names nobody."},{el:{picker:{name:"\u0395\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1 HomeSense",description:"\u03A4\u03C1\u03B5\u03B9\u03C2 \u03B5\u03C1\u03C9\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2 \u03B3\u03B9\u03B1 \u03C4\u03BF \u03C4\u03C1\u03B1\u03C0\u03AD\u03B6\u03B9 \u03C4\u03B7\u03C2 \u03BA\u03BF\u03C5\u03B6\u03AF\u03BD\u03B1\u03C2, \u03BA\u03B1\u03B9 \u03B7 \u03B1\u03BD\u03B1\u03C6\u03BF\u03C1\u03AC \u03C4\u03B7\u03C2 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1\u03C2."},title:"\u0393\u03B9\u03B1 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B1",questions:"\u03A4\u03C1\u03B5\u03B9\u03C2 \u03B5\u03C1\u03C9\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2 \u03B3\u03B9\u03B1 \u03C4\u03BF \u03C4\u03C1\u03B1\u03C0\u03AD\u03B6\u03B9 \u03C4\u03B7\u03C2 \u03BA\u03BF\u03C5\u03B6\u03AF\u03BD\u03B1\u03C2",whole:"\u039F\u03BB\u03CC\u03BA\u03BB\u03B7\u03C1\u03B7 \u03B7 \u03B1\u03BD\u03B1\u03C6\u03BF\u03C1\u03AC",mayMean:"\u038A\u03C3\u03C9\u03C2 \u03C3\u03B7\u03BC\u03B1\u03AF\u03BD\u03B5\u03B9",orElse:"\u0391\u03C2 \u03B8\u03C5\u03BC\u03CC\u03BC\u03B1\u03C3\u03C4\u03B5",sure:{low:"\u038C\u03C7\u03B9 \u03C0\u03BF\u03BB\u03CD \u03C3\u03AF\u03B3\u03BF\u03C5\u03C1\u03BF: \u03B1\u03BA\u03BF\u03CD\u03B3\u03B5\u03C4\u03B1\u03B9 \u03C0\u03AC\u03BD\u03C4\u03B1 \u03BC\u03CC\u03BD\u03BF \u03AD\u03BD\u03B1 \u03BC\u03AD\u03C1\u03BF\u03C2 \u03C4\u03B7\u03C2 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1\u03C2.",fair:"\u0391\u03C1\u03BA\u03B5\u03C4\u03AC \u03C3\u03AF\u03B3\u03BF\u03C5\u03C1\u03BF: \u03C3\u03C4\u03B7\u03C1\u03AF\u03B6\u03B5\u03C4\u03B1\u03B9 \u03C3\u03B5 \u03C0\u03BF\u03BB\u03BB\u03AD\u03C2 \u03C3\u03C5\u03B6\u03B7\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2."},reworded:s=>`\u03A4\u03B7\u03BD \u03B5\u03B9\u03C3\u03B1\u03B3\u03C9\u03B3\u03AE \u03C4\u03B7\u03BD \u03B1\u03BD\u03B1\u03B4\u03B9\u03B1\u03C4\u03CD\u03C0\u03C9\u03C3\u03B5 \u03C4\u03BF ${s}. \u03A4\u03B9\u03C2 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2 \u03BA\u03B1\u03B9 \u03C4\u03BF\u03C5\u03C2 \u03B1\u03C1\u03B9\u03B8\u03BC\u03BF\u03CD\u03C2 \u03CC\u03C7\u03B9.`,own:"\u039C\u03B1\u03B6\u03AF \u03BC\u03B5 \u03C4\u03BF \u03B4\u03B9\u03BA\u03CC \u03BC\u03BF\u03C5 \u03BC\u03AD\u03C1\u03BF\u03C2",ownHelp:"\u0395\u03B4\u03CE \u03C4\u03BF \u03B2\u03BB\u03AD\u03C0\u03B5\u03C4\u03B5 \u03BC\u03CC\u03BD\u03BF \u03B5\u03C3\u03B5\u03AF\u03C2, \u03B1\u03BB\u03BB\u03AC \u03C4\u03C5\u03C0\u03CE\u03BD\u03B5\u03C4\u03B1\u03B9 \u03BA\u03B1\u03B9 \u03B1\u03C0\u03BF\u03B8\u03B7\u03BA\u03B5\u03CD\u03B5\u03C4\u03B1\u03B9 \u03BA\u03B9 \u03B1\u03C5\u03C4\u03CC.",pair:s=>`\u0395\u03C3\u03B5\u03AF\u03C2 \u03BA\u03B1\u03B9 ${s}`,noPairs:"\u0395\u03BA\u03B5\u03AF\u03BD\u03B7 \u03C4\u03B7\u03BD \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1 \u03B4\u03B5\u03BD \u03B1\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B1 \u03BC\u03CC\u03BD\u03BF \u03B1\u03BD\u03AC\u03BC\u03B5\u03C3\u03B1 \u03C3\u03B5 \u03B5\u03C3\u03AC\u03C2 \u03BA\u03B1\u03B9 \u03AD\u03BD\u03B1 \u03AC\u03BB\u03BB\u03BF \u03AC\u03C4\u03BF\u03BC\u03BF.",print:"\u0395\u03BA\u03C4\u03CD\u03C0\u03C9\u03C3\u03B7",save:"\u0391\u03C0\u03BF\u03B8\u03AE\u03BA\u03B5\u03C5\u03C3\u03B7",first:s=>`\u0397 \u03C0\u03C1\u03CE\u03C4\u03B7 \u03B1\u03BD\u03B1\u03C6\u03BF\u03C1\u03AC \u03AD\u03C1\u03C7\u03B5\u03C4\u03B1\u03B9: ${s}.`,later:"\u0397 \u03C0\u03C1\u03CE\u03C4\u03B7 \u03B1\u03BD\u03B1\u03C6\u03BF\u03C1\u03AC \u03AD\u03C1\u03C7\u03B5\u03C4\u03B1\u03B9 \u03C4\u03B7 \u0394\u03B5\u03C5\u03C4\u03AD\u03C1\u03B1 \u03B1\u03C6\u03BF\u03CD \u03B1\u03C1\u03C7\u03AF\u03C3\u03B5\u03B9 \u03B7 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7.",promise:"\u03A6\u03AD\u03C1\u03BD\u03B5\u03B9 \u03C4\u03C1\u03B5\u03B9\u03C2 \u03B5\u03C1\u03C9\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2 \u03B3\u03B9\u03B1 \u03BD\u03B1 \u03C4\u03B9\u03C2 \u03C3\u03C5\u03B6\u03B7\u03C4\u03AE\u03C3\u03B5\u03C4\u03B5 \u03BC\u03B1\u03B6\u03AF, \u03BA\u03B1\u03B9 \u03B4\u03B5\u03BD \u03BA\u03B1\u03C4\u03BF\u03BD\u03BF\u03BC\u03AC\u03B6\u03B5\u03B9 \u03BA\u03B1\u03BD\u03AD\u03BD\u03B1\u03BD."}})});var cr,te,ds=p(()=>{"use strict";$();C();ue();W();L();ss();P();z();B();D();ro();cr=k`
  .summary {
    font-size: 1.1rem;
  }
  ol.stack {
    counter-reset: question;
    gap: 8px;
  }
  ol li {
    display: flex;
    gap: 14px;
    padding: 14px 16px;
    border-radius: 14px;
    background: var(--tint);
  }
  ol li::before {
    counter-increment: question;
    content: counter(question) / "";
    color: var(--accent);
    font:
      700 1.7rem/1 Georgia,
      serif;
    font-variant-numeric: lining-nums;
  }
  ol b {
    display: block;
    margin-bottom: 4px;
    font-size: 1.15rem;
    line-height: 1.3;
  }
  details {
    margin: -6px 0;
  }
  .themes {
    columns: 280px;
    column-gap: 28px;
  }
  .themes section {
    padding: 6px 0 10px;
    break-inside: avoid;
  }
  .themes small {
    margin-top: 4px;
  }
`,te=class extends H{constructor(){super(...arguments);this.own=!1;this.published={after:()=>this.household?.week};this.progress=new v(this,()=>({type:"homesense/progress"}),this.published);this.me=new v(this,()=>({type:"homesense/residents/get"}));this.report=new v(this,()=>({type:`homesense/report/${this.own?"own":"household"}`,week:this.until}),this.published)}begunBy(e){let n=this.progress.answer?.since;return!!(n&&n<=e)}corner({week:{report_until:e}}){if(!this.begunBy(e))return h;let{earlierWeek:n,laterWeek:o}=x(this.hass),r=this.until??e,i=a=>this.begunBy(a)&&a<=e?()=>this.until=a===e?void 0:a:void 0;return Le(Pe(this.report.answer??{first_day:ae(r,-6),last_day:r},this.hass),{label:n,go:i(ae(r,-7))},{label:o,go:i(ae(r,7))})}body({week:e}){let[n,o,r]=[this.progress.answer,this.report.answer,ct(this.hass)];if(n&&!this.begunBy(e.report_until)){let i=K(n.next_report,this.hass,{weekday:"long",day:"numeric",month:"long"});return d`<p class="notice">
        ${w("clock")}<span
          ><b>${n.since?r.first(i):r.later}</b><small>${r.promise}</small></span
        >
      </p>`}return!n||!o?this.trouble(this.progress.failure??this.report.failure):d`<p class="summary" lang=${o.language}>${o.summary}</p>
      ${o.reworded_by&&d`<small>${r.reworded(o.reworded_by)}</small>`}
      <ol class="stack" role="list" aria-label=${r.questions} lang=${o.language}>
        ${o.questions.map(i=>d`<li>
              <p><b>${i.question}</b><small>${i.because}</small></p>
            </li>`)}
      </ol>
      ${this.whole(o)} ${this.actions(o)}`}whole({themes:e,own:n,language:o}){let r=ct(this.hass),i=(c,m)=>m&&d`<small><i>${c}:</i> <span lang=${o}>${m}</span></small>`,a=c=>d`<section>
        <h3 lang=${o}>${c.title}</h3>
        <p lang=${o}>${c.observations.join(" ")}</p>
        ${i(r.mayMean,c.interpretation)} ${i(r.orElse,c.other_explanation)}
        ${c.confidence&&d`<small>${r.sure[c.confidence]}</small>`}
      </section>`,l=n?.pairs.map(c=>d`<p><b>${r.pair(c.with)}</b><br /><span lang=${o}>${c.observations.join(" ")}</span></p>`);return d`<details>
      <summary>${r.whole}</summary>
      <div class="themes">${e.map(a)}</div>
      <div class="stack">
        ${this.me.answer&&ot(r.own,r.ownHelp,this.own,c=>this.own=c)}
        ${this.own&&l?d`<div class="panel stack">${l.length?l:r.noPairs}</div>`:h}
      </div>
    </details>`}actions({html:e,last_day:n,own:o}){if(!!o!==this.own)return h;let r=ct(this.hass);return d`<div class="wrap">
      <button
        @click=${()=>{jn(e,this.renderRoot)}}
      >
        ${w("print")}${r.print}
      </button>
      <button
        @click=${()=>{Ct(`homesense-${n}.html`,"text/html",e)}}
      >
        ${w("save")}${r.save}
      </button>
    </div>`}};te.kind={tag:"homesense-week-card",words:ct,size:10,minColumns:9},te.styles=[S,j,cr],g([y()],te.prototype,"until",2),g([y()],te.prototype,"own",2)});var cs,hs,He,hr,Fe,io=p(()=>{"use strict";Yt();Zt();Xt();ns();os();J();ls();ds();cs="homesense",hs=M({picker:{name:"HomeSense",description:"The lamps, the week's questions, trends, privacy and your own page."},views:{week:"Week",trends:"Trends",house:"House",me:"Me"}},{el:{picker:{name:"HomeSense",description:"\u039F\u03B9 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2, \u03BF\u03B9 \u03B5\u03C1\u03C9\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2 \u03C4\u03B7\u03C2 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1\u03C2, \u03BF\u03B9 \u03C4\u03AC\u03C3\u03B5\u03B9\u03C2, \u03B7 \u03B9\u03B4\u03B9\u03C9\u03C4\u03B9\u03BA\u03CC\u03C4\u03B7\u03C4\u03B1 \u03BA\u03B1\u03B9 \u03B7 \u03B4\u03B9\u03BA\u03AE \u03C3\u03B1\u03C2 \u03C3\u03B5\u03BB\u03AF\u03B4\u03B1."},views:{week:"\u0395\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1",trends:"\u03A4\u03AC\u03C3\u03B5\u03B9\u03C2",house:"\u03A3\u03C0\u03AF\u03C4\u03B9",me:"\u0395\u03B3\u03CE"}}}),He=(s,...t)=>({type:"grid",column_span:s,cards:t.map(({kind:e})=>({type:`custom:${e.tag}`,grid_options:{columns:"full"}}))}),hr=()=>({week:[He(2,le),He(2,X),He(1,ge),He(1,te)],trends:[He(2,G)],house:[He(2,Y)],me:[He(2,he)]}),Fe=class extends HTMLElement{static getCreateSuggestions(){return{title:"HomeSense",icon:"mdi:home-heart"}}static generate(t,e){let n=hs(e).views;return{views:Object.entries(hr()).map(([o,r])=>({type:"sections",path:o,title:n[o],max_columns:2,sections:r}))}}};Fe.noEditor=!0,Fe.registryDependencies=[]});var mr={};var pr,ao,lo=p(()=>{"use strict";Yt();Zt();Xt();ns();os();Bt();st();io();ls();ds();pr=[X,te,G,ge,Y,he,le],ao=(s,t)=>({...s,get name(){return t().picker.name},get description(){return t().picker.description}});I(xt,xe);for(let s of pr){let{tag:t,words:e}=s.kind;I(t,s)&&(window.customCards??(window.customCards=[])).push(ao({type:t,preview:!0},e))}I(`ll-strategy-dashboard-${cs}`,Fe)&&(window.customStrategies??(window.customStrategies=[])).push(ao({type:cs,strategyType:"dashboard"},hs))});customElements.whenDefined("home-assistant").then(()=>Promise.resolve().then(()=>(lo(),mr)));
/*! Bundled license information:

@lit/reactive-element/css-tag.js:
  (**
   * @license
   * Copyright 2019 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/reactive-element.js:
lit-html/lit-html.js:
lit-element/lit-element.js:
@lit/reactive-element/decorators/custom-element.js:
@lit/reactive-element/decorators/property.js:
@lit/reactive-element/decorators/state.js:
@lit/reactive-element/decorators/event-options.js:
@lit/reactive-element/decorators/base.js:
@lit/reactive-element/decorators/query.js:
@lit/reactive-element/decorators/query-all.js:
@lit/reactive-element/decorators/query-async.js:
@lit/reactive-element/decorators/query-assigned-nodes.js:
lit-html/directive.js:
  (**
   * @license
   * Copyright 2017 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/is-server.js:
  (**
   * @license
   * Copyright 2022 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/decorators/query-assigned-elements.js:
lit-html/directives/keyed.js:
  (**
   * @license
   * Copyright 2021 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directives/style-map.js:
  (**
   * @license
   * Copyright 2018 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directive-helpers.js:
lit-html/directives/live.js:
lit-html/static.js:
  (**
   * @license
   * Copyright 2020 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)
*/
